import { ApiError, JSON_LINES, OCTETS } from '@riposte/protocol';
import type { AdventureReport, Progress as Reported } from '@riposte/protocol';
import type { LiveTable } from '$lib/table/live-table.svelte.ts';

export type Progress = Reported | { step: 'sending'; done: number; total: number };

interface Line {
  progress?: Reported;
  report?: AdventureReport;
  error?: string;
}

const CUT_OFF = 'The server did not finish its answer. Check your connection and try again.';

function lineOf(json: string): Line {
  try {
    return JSON.parse(json);
  } catch {
    // A proxy answers with a page of its own.
    return {};
  }
}

/** With XMLHttpRequest, since `fetch` does not say how far an upload has got. */
export function sendAdventure(
  address: string,
  file: File,
  {
    isPreview,
    takesSetting,
    signal,
    onprogress,
  }: {
    isPreview: boolean;
    takesSetting: boolean;
    signal?: AbortSignal;
    onprogress(progress: Progress): void;
  },
): Promise<AdventureReport> {
  const request = new XMLHttpRequest();
  const query = new URLSearchParams({
    name: file.name.slice(-200),
    preview: String(isPreview),
    setting: String(takesSetting),
  });
  request.open('POST', `${address}?${query}`);
  request.setRequestHeader('accept', JSON_LINES);
  request.setRequestHeader('content-type', OCTETS);
  request.upload.onprogress = ({ loaded, total }) =>
    onprogress({ step: 'sending', done: loaded, total });
  request.onprogress = () => {
    const { progress } = lineOf(request.responseText.slice(-200).split('\n').at(-2) ?? '');
    if (progress) onprogress(progress);
  };
  signal?.addEventListener('abort', () => request.abort());
  return new Promise((resolve, reject) => {
    request.onloadend = () => {
      const { status, responseText } = request;
      const { report, error } = lineOf(responseText.trim().split('\n').at(-1) ?? '');
      if (report) resolve(report);
      else
        reject(
          new ApiError(
            status,
            error ?? (status === 413 ? 'That is too large for this server.' : CUT_OFF),
          ),
        );
    };
    request.send(file);
  });
}

/** Whether an adventure's setting can take the place of the table's without surprising anyone. */
export const isUntouched = ({ cast, campaign }: LiveTable) =>
  !cast.length && !campaign.setting?.revision;

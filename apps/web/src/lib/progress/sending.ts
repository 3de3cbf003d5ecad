import { ApiError, JSON_LINES, OCTETS } from '@riposte/protocol';
import type { Progress as Reported } from '@riposte/protocol';

export type Progress = Omit<Reported, 'step'> & { step: Reported['step'] | 'sending' | 'waiting' };

interface Line<Report> {
  progress?: Reported;
  report?: Report;
  error?: string;
}

interface Sending {
  body?: Blob;
  headers?: Record<string, string>;
  signal?: AbortSignal;
  /** It is called with nothing at the end. */
  onprogress(progress?: Progress): void;
}

const WAITING: Progress = { step: 'waiting', done: 0, total: 0 };
const CUT_OFF = 'The server did not finish its answer. Check your connection and try again.';

function lineOf<Report>(json: string): Line<Report> {
  try {
    return JSON.parse(json);
  } catch {
    // A proxy answers with a page of its own.
    return {};
  }
}

/** With XMLHttpRequest, since `fetch` does not say how far an upload has got. */
export function sendWithProgress<Report>(
  address: string,
  { body, headers, signal, onprogress }: Sending,
): Promise<Report> {
  const request = new XMLHttpRequest();
  request.open('POST', address);
  const all = { ...headers, accept: JSON_LINES, ...(body && { 'content-type': OCTETS }) };
  for (const [name, value] of Object.entries(all)) request.setRequestHeader(name, value);
  onprogress(body ? { step: 'sending', done: 0, total: body.size } : WAITING);
  request.upload.onprogress = ({ loaded, total }) =>
    onprogress(loaded < total ? { step: 'sending', done: loaded, total } : WAITING);
  request.onprogress = () => {
    const { progress } = lineOf(request.responseText.slice(-200).split('\n').at(-2) ?? '');
    if (progress) onprogress(progress);
  };
  signal?.addEventListener('abort', () => request.abort());
  return new Promise((resolve, reject) => {
    request.onloadend = () => {
      const { status, responseText } = request;
      onprogress();
      const { report, error } = lineOf<Report>(responseText.trim().split('\n').at(-1) ?? '');
      if (report) resolve(report);
      else
        reject(
          new ApiError(
            status,
            error ?? (status === 413 ? 'That is too large for this server.' : CUT_OFF),
          ),
        );
    };
    request.send(body);
  });
}

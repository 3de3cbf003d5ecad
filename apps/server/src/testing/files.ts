import { LIMITS, type Addressed } from '@riposte/engine';
import { FORMAT } from '@riposte/engine/upgrades';
import { Checksum } from '../files/campaign-file.ts';
import { FIRST_SEAT } from '../ids.ts';
import type { StoredCommit } from '../storage/commit-log.ts';
import type { Person } from './people.ts';
import { pngOf } from './photo.ts';

export const blobOf = (content: string | Uint8Array) =>
  new Blob([typeof content === 'string' ? content : new Uint8Array(content)]);

export async function pictureFrom({ api, campaign }: Person): Promise<string> {
  return (await api.addPicture(campaign, blobOf(await pngOf('teal')))).picture;
}

export const exportOf = async ({ api, campaign }: Person) =>
  (await api.fetch(api.exportAddress(campaign))).text();
export const markdownOf = async ({ api, campaign }: Person) =>
  (await api.fetch(api.storyAddress(campaign))).text();

interface CampaignFile {
  about: { snapshotVersion: string };
  snapshot: unknown;
  commits: StoredCommit[];
  pictures: unknown[];
}

/** Edits a file and makes its checksum fit again. */
export function forged(text: string, edit: (file: CampaignFile) => unknown): string {
  const [file, checksum] = [JSON.parse(text) as CampaignFile, new Checksum()];
  edit(file);
  for (const part of [file.about, file.snapshot, file.commits, file.pictures].flat())
    checksum.add(part);
  return JSON.stringify({ ...file, sha256: checksum.digest() });
}

/** A file with more commits. It claims another version's snapshot, which is not compared with the log. */
export const extended = (text: string, more: Addressed[][]) =>
  forged(text, ({ about, commits }) => {
    about.snapshotVersion = 'another';
    for (const events of more) {
      const seq = commits.length + 1;
      commits.push({ id: `added-by-a-test-${seq}`, at: 1, seq, events });
    }
  });

/** An export, in pieces, whose narrator went on to save the longest note again and again. */
export function* withEdits(text: string, edits: number): Generator<string> {
  const { commits, about, snapshot } = JSON.parse(extended(text, [])) as CampaignFile;
  const checksum = new Checksum();
  const note = { id: 'm0', title: 'A long note', text: 'x'.repeat(LIMITS.note) };
  yield `{"format":"riposte-campaign","version":${FORMAT},"about":${checksum.written(about)},`;
  yield `"snapshot":${checksum.written(snapshot)},"commits":[${commits.map((commit) => checksum.written(commit)).join()}`;
  for (let seq = commits.length + 1; seq <= commits.length + edits; seq++) {
    const events = [[[FIRST_SEAT], { type: 'noteSaved', note }]];
    yield `,\n${checksum.written({ id: `added-by-a-test-${seq}`, at: 1, seq, events })}`;
  }
  yield `],"pictures":[],"sha256":"${checksum.digest()}"}`;
}

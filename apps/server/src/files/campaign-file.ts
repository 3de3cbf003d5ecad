// A campaign as one JSON file: what the exporter can see of it, and nothing else.
import { createHash } from 'node:crypto';
import { commitFor, picturesIn, viewFor } from '@riposte/engine';
import { COMMIT_FORMAT, type StoredCommit } from '../storage/commit-log.ts';
import type { Picture } from '../storage/pictures.ts';
import { versionOf } from '../storage/snapshots.ts';
import type { Store } from '../storage/store.ts';
import type { Vantage } from '../story/reader.ts';

export const CAMPAIGN_FILE = { format: 'riposte-campaign', version: COMMIT_FORMAT } as const;

function withKeysSorted(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(withKeysSorted);
  const sorted: Record<string, unknown> = {};
  for (const key of Object.keys(value).sort())
    sorted[key] = withKeysSorted((value as typeof sorted)[key]);
  return sorted;
}

/** Of the values and not the bytes, so that line endings, indentation and the order of keys make no difference. */
export class Checksum {
  private readonly hash = createHash('sha256');

  add(value: unknown): void {
    this.hash.update(JSON.stringify(withKeysSorted(value)));
  }

  /** Adds a value, and returns it as JSON. */
  written(value: unknown): string {
    this.add(value);
    return JSON.stringify(value);
  }

  digest(): string {
    return this.hash.digest('hex');
  }
}

export async function* commitsSeenBy(
  { log }: Store,
  { id, state, seat }: Vantage,
): AsyncGenerator<StoredCommit[]> {
  for await (const commits of log.pages(id, 0, state.seq)) {
    yield commits.map((commit) => ({
      id: commit.id,
      at: commit.at,
      ...commitFor(state.campaign, seat, commit),
    }));
  }
}

export async function* picturesSeenBy(
  { pictures }: Store,
  { id: campaign, state, seat }: Vantage,
): AsyncGenerator<Picture> {
  for (const id of picturesIn(viewFor(state, seat))) {
    const webp = await pictures.get(campaign, id);
    if (webp) yield { id, webp };
  }
}

/** The file in pieces, with a commit to a line, so that a long campaign is never all in memory. */
export async function* exportCampaign(store: Store, vantage: Vantage): AsyncGenerator<string> {
  const { system, state, seat } = vantage;
  const checksum = new Checksum();
  const about = checksum.written({ system: system.id, seat, snapshotVersion: versionOf(system) });
  yield `{"format":"${CAMPAIGN_FILE.format}","version":${CAMPAIGN_FILE.version},\n"about":${about},\n"snapshot":${checksum.written(viewFor(state, seat))},\n"commits":[`;
  for await (const commits of commitsSeenBy(store, vantage)) {
    yield commits
      .map((commit) => `${commit.seq > 1 ? ',' : ''}\n${checksum.written(commit)}`)
      .join('');
  }
  yield '\n],\n"pictures":[';
  let separator = '';
  for await (const { id, webp } of picturesSeenBy(store, vantage)) {
    yield `${separator}\n${checksum.written({ id, webp: webp.toString('base64') })}`;
    separator = ',';
  }
  yield `\n],\n"sha256":"${checksum.digest()}"}\n`;
}

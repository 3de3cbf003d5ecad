// A campaign as one JSON file: what the exporter can see of it, and nothing else.
import { createHash, type Hash } from 'node:crypto';
import { commitFor, picturesIn, refuse, STATE_VERSION, viewFor } from '@riposte/engine';
import { FORMAT } from '@riposte/engine/upgrades';
import type { StoredCommit } from '../storage/commit-log.ts';
import { yieldToSockets, logPieces } from '../storage/pieces.ts';
import type { Store } from '../storage/store.ts';
import type { SeatContext } from '../story/reader.ts';

export const CAMPAIGN_FILE = { format: 'riposte-campaign', version: FORMAT } as const;

const LETTERS_PER_PIECE = 64 * 1024;

function withKeysSorted(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(withKeysSorted);
  const sorted: Record<string, unknown> = {};
  for (const key of Object.keys(value).sort())
    sorted[key] = withKeysSorted((value as typeof sorted)[key]);
  return sorted;
}

function* jsonTokens(value: unknown): Generator<string> {
  if (typeof value !== 'object' || value === null) return yield JSON.stringify(value) ?? 'null';
  const isList = Array.isArray(value);
  let separator = '';
  yield isList ? '[' : '{';
  for (const [key, inner] of Object.entries(value)) {
    if (inner === undefined && !isList) continue;
    yield isList ? separator : `${separator}${JSON.stringify(key)}:`;
    yield* jsonTokens(inner);
    separator = ',';
  }
  yield isList ? ']' : '}';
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

  /** The same for a value that may be many megabytes, whose JSON is never whole in memory. */
  *writtenInPieces(value: unknown): Generator<string> {
    let piece = '';
    for (const token of jsonTokens(withKeysSorted(value))) {
      if (piece.length > LETTERS_PER_PIECE) {
        this.hash.update(piece);
        yield piece;
        piece = '';
      }
      piece += token;
    }
    this.hash.update(piece);
    yield piece;
  }

  addInPieces(value: unknown): this {
    const pieces = this.writtenInPieces(value);
    while (!pieces.next().done);
    return this;
  }

  digest(): string {
    return this.hash.digest('hex');
  }
}

export async function* commitsSeenBy(
  { db, log }: Store,
  { id, state, seat }: SeatContext,
): AsyncGenerator<StoredCommit[]> {
  for await (const { after, upTo } of logPieces(db, id, state.seq)) {
    for await (const commits of log.pages(id, after, upTo)) {
      yield commits.map((commit) => ({
        id: commit.id,
        at: commit.at,
        ...commitFor(state.campaign, seat, commit),
      }));
    }
  }
}

/** A copy that fails is better than one that looks whole and is not. */
export async function checkStillThere({ campaigns }: Store, id: string): Promise<void> {
  if (!(await campaigns.exists(id))) refuse('This campaign has been deleted.', 'expired');
}

async function* allButTheEnd(store: Store, seatContext: SeatContext): AsyncGenerator<string> {
  const { id: campaign, system, state, seat } = seatContext;
  const [checksum, view] = [new Checksum(), viewFor(state, seat)];
  const about = checksum.written({ system: system.id, seat, snapshotVersion: STATE_VERSION });
  yield `{"format":"${CAMPAIGN_FILE.format}","version":${CAMPAIGN_FILE.version},\n"about":${about},\n"snapshot":`;
  for (const piece of checksum.writtenInPieces(view)) {
    yield piece;
    await yieldToSockets();
  }
  yield ',\n"commits":[';
  for await (const commits of commitsSeenBy(store, seatContext)) {
    yield commits
      .map((commit) => `${commit.seq > 1 ? ',' : ''}\n${checksum.written(commit)}`)
      .join('');
  }
  yield '\n],\n"pictures":[';
  let separator = '';
  for (const id of picturesIn(view)) {
    await yieldToSockets();
    const webp = await store.pictures.get(campaign, id);
    if (!webp) continue;
    yield `${separator}\n${checksum.written({ id, webp: webp.toString('base64') })}`;
    separator = ',';
  }
  await checkStillThere(store, campaign);
  yield `\n],\n"sha256":"${checksum.digest()}",\n`;
}

/** The file's last field: the hash of all the bytes before it. */
const endAfter = (bytes: Hash) => `"bytesSha256":"${bytes.digest('hex')}"}\n`;

/** The file in pieces, with a commit to a line, so that a long campaign is never all in memory. */
export async function* exportCampaign(
  store: Store,
  seatContext: SeatContext,
): AsyncGenerator<string> {
  const bytes = createHash('sha256');
  for await (const piece of allButTheEnd(store, seatContext)) {
    bytes.update(piece);
    yield piece;
  }
  yield endAfter(bytes);
}

/** Whether not a byte has changed since the export. That is ten times as quick to tell as that no value has. */
export async function isAsWritten(
  chunks: AsyncIterable<Uint8Array> | Uint8Array[],
): Promise<boolean> {
  const bytes = createHash('sha256');
  const { length } = endAfter(bytes.copy());
  let end = Buffer.alloc(0);
  for await (const chunk of chunks) {
    const unhashed = Buffer.concat([end, chunk]);
    bytes.update(unhashed.subarray(0, -length));
    end = unhashed.subarray(-length);
  }
  return end.toString() === endAfter(bytes);
}

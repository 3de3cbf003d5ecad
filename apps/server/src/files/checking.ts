// Whether an export is whole and can be played.
import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { evolveState, id, initialState, pictureId, refuse, tell, viewFor } from '@riposte/engine';
import type { SeatId, State, System } from '@riposte/engine';
import { commandId, readFile, WIRE_LIMITS } from '@riposte/protocol';
import { z } from 'zod';
import type { StoredCommit } from '../storage/commit-log.ts';
import { versionOf } from '../storage/snapshots.ts';
import { systemNamed } from '../tables/systems.ts';
import { CAMPAIGN_FILE, Checksum } from './campaign-file.ts';

const COMMITS_BETWEEN_BREATHS = 200;

const fileSchema = z.object({
  about: z.object({ system: z.string(), seat: id, snapshotVersion: z.string() }),
  snapshot: z.looseObject({}),
  commits: z.array(z.unknown()).min(1),
  pictures: z
    .array(z.object({ id: pictureId, webp: z.string() }))
    .max(WIRE_LIMITS.picturesPerCampaign),
  sha256: z.string(),
});

const audience = z.union([z.enum(['everyone', 'narrator']), z.array(id)]);
const commitSchema = z.strictObject({
  id: commandId,
  at: z.int().min(0).max(8e15),
  seq: z.int(),
  events: z.array(
    z.tuple([
      audience,
      z.looseObject({ type: z.string().refine((type) => !(type in Object.prototype)) }),
    ]),
  ),
  undo: z.enum(['step', 'stop']).optional(),
});

export const damaged = (cause: string) =>
  refuse(`This file is damaged: ${cause}. Nothing was imported.`, 'malformed');

/** Bounds what a file can put into the state, which is used as keys and sizes without a second look. */
function isTame(value: unknown, key = '', depth = 0): boolean {
  if (typeof value === 'string') return value !== '__proto__' && !value.includes('\0');
  if (typeof value === 'number')
    return Math.abs(value) <= (/^(at|deadline|total)$/.test(key) ? 8e15 : 1e7);
  if (typeof value !== 'object' || value === null) return true;
  return (
    depth < WIRE_LIMITS.nesting &&
    Object.entries(value).every(
      ([name, inner]) => name !== '__proto__' && isTame(inner, name, depth + 1),
    )
  );
}

export async function replayed(system: System, log: StoredCommit[]): Promise<State> {
  let state = initialState(system);
  for (const commit of log) {
    try {
      state = evolveState(system, state, commit);
      tell(system, commit);
    } catch {
      damaged(`move ${commit.seq} makes no sense`);
    }
    if (commit.seq % COMMITS_BETWEEN_BREATHS === 0) await setImmediate();
  }
  return state;
}

export interface CheckedFile {
  system: string;
  seat: SeatId;
  state: State;
  log: StoredCommit[];
  /** Each in base64. */
  pictures: { id: string; webp: string }[];
}

export async function readCampaignFile(bytes: Uint8Array): Promise<CheckedFile> {
  const raw = readFile(bytes, CAMPAIGN_FILE);
  const parsed = fileSchema.safeParse(raw);
  const file =
    parsed.data ??
    damaged(`its "${String(parsed.error?.issues[0]?.path[0])}" part is missing or wrong`);
  if (!isTame(file.snapshot)) damaged('its snapshot cannot be read');

  const [checksum, ids] = [new Checksum(), new Set<string>()];
  for (const part of [file.about, raw.snapshot]) checksum.add(part);
  for (const [index, commit] of file.commits.entries()) {
    const { data } = commitSchema.safeParse(commit);
    if (data?.seq !== index + 1 || ids.has(data.id) || !isTame(commit))
      damaged(`move ${index + 1} is missing or cannot be read`);
    ids.add(data?.id ?? '');
    checksum.add(commit);
  }
  for (const picture of file.pictures) checksum.add(picture);
  if (checksum.digest() !== file.sha256) damaged('it has changed since it was exported');

  const [system, log, { seat }] = [
    systemNamed(file.about.system),
    file.commits as StoredCommit[],
    file.about,
  ];
  const state = await replayed(system, log);
  // The log is the record. A snapshot in today's shape must agree with it.
  const isComparable = file.about.snapshotVersion === versionOf(system);
  if (
    isComparable &&
    !isDeepStrictEqual(JSON.parse(JSON.stringify(viewFor(state, seat))), raw.snapshot)
  )
    damaged('its snapshot does not match its story');

  return { system: system.id, seat, state, log, pictures: file.pictures };
}

import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import {
  decide,
  evolveState,
  id,
  initialState,
  pictureId,
  promptsOf,
  Refusal,
  refuse,
  tell,
  viewFor,
} from '@riposte/engine';
import type { SeatId, SharedCommand, State, System } from '@riposte/engine';
import { commandId, readFile, WIRE_LIMITS } from '@riposte/protocol';
import { z } from 'zod';
import { newCommandId } from '../ids.ts';
import type { StoredCommit } from '../storage/commit-log.ts';
import type { Picture } from '../storage/pictures.ts';
import { versionOf } from '../storage/snapshots.ts';
import type { Vantage } from '../story/reader.ts';
import type { TableServices } from '../tables/live-table.ts';
import { systemNamed } from '../tables/systems.ts';
import { CAMPAIGN_FILE, Checksum, commitsSeenBy, picturesSeenBy } from './campaign-file.ts';
import { keptPicture } from './pictures.ts';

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

const damaged = (cause: string) =>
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

async function replayed(system: System, log: StoredCommit[]): Promise<State> {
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

interface Copy {
  system: System;
  seat: SeatId;
  state: State;
  log: StoredCommit[];
  pictures: Picture[];
}

export async function readCampaignFile(bytes: Uint8Array): Promise<Copy> {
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
    if (index % COMMITS_BETWEEN_BREATHS === 0) await setImmediate();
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

  const pictures = new Map<string, Picture>();
  for (const { id, webp } of file.pictures)
    pictures.set(id, { id, webp: await keptPicture(Buffer.from(webp, 'base64')) });
  return { system, seat, state, log, pictures: [...pictures.values()] };
}

/** The same as exporting and importing, without the file. */
export async function copyOf({ store }: TableServices, vantage: Vantage): Promise<Copy> {
  const [log, pictures]: [StoredCommit[], Picture[]] = [[], []];
  for await (const commits of commitsSeenBy(store, vantage)) log.push(...commits);
  for await (const picture of picturesSeenBy(store, vantage)) pictures.push(picture);
  return {
    system: vantage.system,
    seat: vantage.seat,
    state: await replayed(vantage.system, log),
    log,
    pictures,
  };
}

function reopened({ system, seat, state }: Copy, name: string, { dice }: TableServices) {
  const command: SharedCommand = { type: 'reopenCopy', seat, name };
  try {
    const decision = decide(system, state, command, { actor: null, now: Date.now(), dice });
    if (!decision.ok || !decision.state.campaign.seats[seat])
      return damaged('play cannot go on from it');
    promptsOf(system, decision.state);
    return decision;
  } catch (thrown) {
    if (thrown instanceof Refusal) throw thrown;
    return damaged('play cannot go on from it');
  }
}

/** Checks that a copy can be played, and returns the step that stores it for a person. */
export function openCopy(
  services: TableServices,
  copy: Copy,
  name = copy.state.campaign.name,
): (user: string) => Promise<string> {
  const { state, commit } = reopened(copy, name, services);
  const { campaigns, snapshots, usage } = services.store;
  return async (user) => {
    const id = await campaigns.create(
      user,
      copy.system,
      state,
      [...copy.log, { id: newCommandId(), at: Date.now(), ...commit }],
      copy.pictures,
    );
    // Without it the first visit would replay the whole log again.
    await snapshots.save(id, copy.system, state).catch(() => {});
    await usage.measure(id, state.seq).catch(() => {});
    return id;
  };
}

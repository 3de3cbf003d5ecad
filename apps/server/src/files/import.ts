import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { decide, promptsOf, Refusal, refuse } from '@riposte/engine';
import type { SeatId, SharedCommand, State, System } from '@riposte/engine';
import { workerScript } from '../built.ts';
import { newCommandId } from '../ids.ts';
import type { StoredCommit } from '../storage/commit-log.ts';
import type { Picture } from '../storage/pictures.ts';
import type { Vantage } from '../story/reader.ts';
import type { TableServices } from '../tables/live-table.ts';
import { systemNamed } from '../tables/systems.ts';
import { commitsSeenBy, picturesSeenBy } from './campaign-file.ts';
import type { WorkersAnswer } from './checking-worker.ts';
import { damaged, replayed } from './checking.ts';
import { keptPicture } from './pictures.ts';

interface Copy {
  system: System;
  seat: SeatId;
  state: State;
  log: StoredCommit[];
  pictures: Picture[];
}

let lastCheck: Promise<unknown> = Promise.resolve();

/** Parsing a long file would stop every table for seconds. One is checked at a time, to bound memory. */
function checkedAside(bytes: Uint8Array): Promise<WorkersAnswer> {
  const check = lastCheck.then(async () => {
    const [answer] = await once(
      new Worker(workerScript('checking'), { workerData: bytes }),
      'message',
    );
    return answer as WorkersAnswer;
  });
  lastCheck = check.then(
    () => {},
    () => {},
  );
  return check;
}

export async function copyInFile(bytes: Uint8Array): Promise<Copy> {
  const file = await checkedAside(bytes);
  if ('refusal' in file) refuse(file.refusal.message, file.refusal.code);
  const log: StoredCommit[] = [];
  for (const piece of file.log) {
    log.push(...(JSON.parse(piece) as StoredCommit[]));
    await setImmediate();
  }
  const pictures = new Map<string, Picture>();
  for (const { id, webp } of file.pictures)
    pictures.set(id, { id, webp: await keptPicture(Buffer.from(webp, 'base64')) });
  return { ...file, system: systemNamed(file.system), log, pictures: [...pictures.values()] };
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

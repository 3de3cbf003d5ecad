import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { cpuSeconds } from './cores.ts';
import type { Played, Playing } from './loaded-table.ts';

/** More than any server here reaches while it runs rules. */
const MOST_PER_SECOND = 8000;

async function prepare(tables: Playing[], commands: number): Promise<void> {
  for (const table of tables) {
    table.prepare?.(Math.ceil(commands / tables.length));
    // Pings must go on being answered.
    await setImmediate();
  }
}

/** A closed loop with one command in flight for each table. */
export async function atPeak(tables: Playing[], seconds: number, server = process.pid) {
  await prepare(tables, MOST_PER_SECOND * seconds);
  const played: Played[] = [];
  const [start, serverBefore, ownBefore] = [
    performance.now(),
    cpuSeconds(server),
    cpuSeconds(process.pid),
  ];
  const playOn = async (table: Playing) => {
    while (performance.now() - start < seconds * 1000) played.push(await table.play());
  };
  await Promise.all(tables.map(playOn));
  const taken = (performance.now() - start) / 1000;
  return {
    perSecond: played.length / taken,
    played,
    serverBusy: (cpuSeconds(server) - serverBefore) / taken,
    generatorBusy: (cpuSeconds(process.pid) - ownBefore) / taken,
  };
}

/**
 * An open loop: each command is timed from when it was due, so one that has to wait for its table,
 * or for the generator, counts that wait too. Resolves to milliseconds for each.
 */
export async function atRate(
  tables: Playing[],
  perSecond: number,
  seconds: number,
): Promise<number[]> {
  await prepare(tables, perSecond * seconds);
  const latencies: number[] = [];
  const queues: Promise<unknown>[] = [];
  const start = performance.now();
  for (let turn = 0; turn < perSecond * seconds; turn++) {
    const due = start + (turn * 1000) / perSecond;
    while (performance.now() < due) await sleep(1);
    const at = turn % tables.length;
    queues[at] = Promise.resolve(queues[at])
      .then(() => tables[at]?.play())
      .then(() => latencies.push(performance.now() - due));
  }
  await Promise.all(queues);
  return latencies;
}

export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? NaN;
}

export const median = (values: number[]) => quantile(values, 0.5);

export async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function medianOf(times: number, measure: () => Promise<number>): Promise<number> {
  const figures = [];
  while (figures.length < times) figures.push(await measure());
  return median(figures);
}

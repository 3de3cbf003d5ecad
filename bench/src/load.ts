import { setTimeout as sleep } from 'node:timers/promises';
import type { FightTable, Played } from './fight-table.ts';

/** A closed loop with one command in flight for each table. */
export async function atPeak(
  tables: FightTable[],
  seconds: number,
): Promise<{ perSecond: number; played: Played[] }> {
  const played: Played[] = [];
  const start = performance.now();
  const playOn = async (table: FightTable) => {
    while (performance.now() - start < seconds * 1000) played.push(await table.play());
  };
  await Promise.all(tables.map(playOn));
  return { perSecond: (played.length * 1000) / (performance.now() - start), played };
}

/** An open loop: commands leave on schedule whether or not earlier ones are done. Resolves to milliseconds for each. */
export async function atRate(
  tables: FightTable[],
  perSecond: number,
  seconds: number,
): Promise<number[]> {
  const latencies: Promise<number>[] = [];
  const start = performance.now();
  for (let turn = 0; latencies.length < perSecond * seconds; turn++) {
    const table = tables[turn % tables.length];
    while (
      !table ||
      table.isBusy ||
      performance.now() - start < (latencies.length * 1000) / perSecond
    )
      await sleep(1);
    const sent = performance.now();
    latencies.push(table.play().then(() => performance.now() - sent));
  }
  return Promise.all(latencies);
}

export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? NaN;
}

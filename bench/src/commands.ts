import { rmSync } from 'node:fs';
import { freePort, scratchFolder, ServerProcess } from '../../apps/server/src/testing/process.ts';
import { openDatabase } from '../../apps/server/src/storage/open.ts';
import { cpuSeconds, onCore } from './cores.ts';
import { CLIENTS_PER_TABLE, FightTable, type Played } from './fight-table.ts';
import { atPeak, atRate, quantile } from './load.ts';

export interface Workload {
  tables: number;
  windows: number;
  seconds: number;
}

const STEADY_RATE = 500;
const WARM_UP_SECONDS = 3;
const median = (values: number[]) => quantile(values, 0.5);

function mixOf(played: Played[]): Record<string, number> {
  const mix: Record<string, number> = {};
  for (const { type } of played) mix[type] = (mix[type] ?? 0) + 1 / played.length;
  return mix;
}

/** Stored commands a second, and latency, of the built server on one core. */
export async function measureCommands(
  { tables: count, windows, seconds }: Workload,
  DATABASE_URL?: string,
) {
  const storage = { DATA_DIR: scratchFolder(), ...(DATABASE_URL && { DATABASE_URL }) };
  const server = await new ServerProcess(
    await freePort(),
    { ...storage, RATE_LIMIT_FACTOR: '1000' },
    onCore(0),
  ).start();
  const db = await openDatabase(storage);
  const rows = async () =>
    Number(
      (
        await db
          .selectFrom('commits')
          .select(({ fn }) => fn.countAll().as('rows'))
          .executeTakeFirstOrThrow()
      ).rows,
    );
  const tables: FightTable[] = [];
  try {
    for (let seed = 1; seed <= count; seed++) tables.push(await FightTable.open(server.home, seed));
    await atPeak(tables, WARM_UP_SECONDS);

    const rowsBefore = await rows();
    const busy = () =>
      [cpuSeconds(server.child?.pid), cpuSeconds(process.pid), performance.now() / 1000] as const;
    const [before, peaks] = [busy(), [] as Awaited<ReturnType<typeof atPeak>>[]];
    for (let window = 0; window < windows; window++) peaks.push(await atPeak(tables, seconds));
    const after = busy();
    const played = peaks.flatMap((peak) => peak.played);
    const stored = (await rows()) - rowsBefore;
    if (stored !== played.length)
      throw new Error(`${played.length} commands were counted, but ${stored} were stored.`);

    const latencies: number[][] = [];
    for (let window = 0; window < windows; window++)
      latencies.push(await atRate(tables, STEADY_RATE, seconds));
    return {
      commandsPerSecond: median(peaks.map(({ perSecond }) => perSecond)),
      p50Ms: median(latencies.map(median)),
      p99Ms: median(latencies.map((window) => quantile(window, 0.99))),
      bytesPerCommandPerClient:
        played.reduce((sum, { bytes }) => sum + bytes, 0) / played.length / CLIENTS_PER_TABLE,
      serverBusy: (after[0] - before[0]) / (after[2] - before[2]),
      generatorBusy: (after[1] - before[1]) / (after[2] - before[2]),
      mix: mixOf(played),
    };
  } finally {
    for (const table of tables) table.close();
    await Promise.all([db.destroy(), server.kill('SIGTERM')]);
    rmSync(storage.DATA_DIR, { recursive: true });
  }
}

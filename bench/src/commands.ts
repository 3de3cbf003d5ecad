import { setTimeout as sleep } from 'node:timers/promises';
import { atPeak, atRate, median, quantile } from './load.ts';
import { CLIENTS_PER_TABLE, type Played } from './loaded-table.ts';
import { openTables, withSubject, type Subject } from './subjects.ts';

export interface Workload {
  windows: number;
  seconds: number;
}

const TABLES = 200;
/** On one core, compiling a server's hot code takes about this long. */
const WARM_UP_SECONDS = 10;

function mixOf(played: Played[]): Record<string, number> {
  const mix: Record<string, number> = {};
  for (const { type } of played) mix[type] = (mix[type] ?? 0) + 1 / played.length;
  return mix;
}

/** Commands a second at peak, and latency at a steady rate, of a server on one core. */
export function measureCommands(subject: Subject, { windows, seconds }: Workload) {
  return withSubject(subject, async (running) => {
    const tables = await openTables(subject, running, TABLES);
    await sleep(200);
    await atPeak(tables, WARM_UP_SECONDS);

    const rowsBefore = await running.storedCommands?.();
    const peaks: Awaited<ReturnType<typeof atPeak>>[] = [];
    const { pid } = running.server.child ?? {};
    for (let window = 0; window < windows; window++) peaks.push(await atPeak(tables, seconds, pid));
    const played = peaks.flatMap((peak) => peak.played);
    const stored = ((await running.storedCommands?.()) ?? played.length) - (rowsBefore ?? 0);
    if (stored !== played.length)
      throw new Error(`${played.length} commands were counted, but ${stored} were stored.`);

    const latencies: number[][] = [];
    for (let window = 0; window < windows; window++)
      latencies.push(await atRate(tables, subject.steadyRate ?? 500, seconds));
    for (const table of tables) table.close();
    return {
      commandsPerSecond: median(peaks.map(({ perSecond }) => perSecond)),
      p50Ms: median(latencies.map(median)),
      p99Ms: median(latencies.map((window) => quantile(window, 0.99))),
      bytesPerCommandPerClient:
        played.reduce((sum, { bytes }) => sum + bytes, 0) / played.length / CLIENTS_PER_TABLE,
      serverBusy: median(peaks.map(({ serverBusy }) => serverBusy)),
      generatorBusy: median(peaks.map(({ generatorBusy }) => generatorBusy)),
      ...(running.storedCommands && { mix: mixOf(played) }),
    };
  });
}

import { cpuSeconds } from './cores.ts';
import { atRate, quantile } from './load.ts';
import type { Playing } from './loaded-table.ts';
import { openTables, SUBJECTS, withSubject } from './subjects.ts';

/** The last is 18,000 sockets, which is near a usual limit on open files. */
const STEPS = [1000, 1500, 2000, 3000];
/** A full collection of garbage is rarer than this, so some runs meet none. */
const SECONDS = 30;

/** The most tables that one core holds with a command every two seconds each and p99 under 50 ms. */
export function measureCapacity() {
  return withSubject(SUBJECTS.postgres, async (running) => {
    const tables: Playing[] = [];
    const at: Record<number, object> = {};
    let held = 0;
    for (const count of STEPS) {
      const more = count - tables.length;
      tables.push(...(await openTables(SUBJECTS.postgres, running, more, tables.length)));
      await atRate(tables, count / 2, 4);
      const before = cpuSeconds(running.server.child?.pid);
      const latencies = await atRate(tables, count / 2, SECONDS);
      const busy = (cpuSeconds(running.server.child?.pid) - before) / SECONDS;
      const [p50Ms, p99Ms, worstMs] = [0.5, 0.99, 1].map((share) => quantile(latencies, share));
      at[count] = { p50Ms, p99Ms, worstMs, busy };
      if (!(Number(p99Ms) < 50)) break;
      held = count;
    }
    for (const table of tables) table.close();
    return { tables: held, at };
  });
}

// Whether a process costs more for having others beside it on one Postgres.
import { Relay } from '../../apps/server/src/peers/relay.ts';
import { known } from '@riposte/engine';
import { cpuSeconds } from './cores.ts';
import { atRate, quantile } from './load.ts';
import type { Playing } from './loaded-table.ts';
import { openTables, SUBJECTS, withSubject } from './subjects.ts';

const PROCESSES = 4;
const TABLES_EACH = 150;
const SECONDS = 12;

/** The first process plays alone, and then beside three more on its core. Each table moves every two seconds. */
export function measureProcesses() {
  return withSubject(SUBJECTS.postgres, async (running) => {
    const tables: Playing[] = [];
    let signals = 0;
    const listener = new Relay(known(running.storage.DATABASE_URL), 'benchmark', {
      connected() {},
      heard: () => signals++,
    });
    await listener.start();

    async function figures(processes: number) {
      const { pid } = running.server.child ?? {};
      await atRate(tables, tables.length / 2, 5);
      const [before, heard] = [cpuSeconds(pid), signals];
      const latencies = await atRate(tables, tables.length / 2, SECONDS);
      return {
        firstBusy: (cpuSeconds(pid) - before) / SECONDS,
        signalsPerSecondEach: (signals - heard) / SECONDS / processes,
        p50Ms: quantile(latencies, 0.5),
        p99Ms: quantile(latencies, 0.99),
      };
    }

    tables.push(...(await openTables(SUBJECTS.postgres, running, TABLES_EACH)));
    const alone = await figures(1);
    for (let more = 1; more < PROCESSES; more++) {
      const another = { ...running, server: await running.startAnother() };
      tables.push(...(await openTables(SUBJECTS.postgres, another, TABLES_EACH, tables.length)));
    }
    const together = await figures(PROCESSES);
    for (const table of tables) table.close();
    await listener.close();
    return { alone, together };
  });
}

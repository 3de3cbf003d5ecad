import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { scratchFolder } from '../../apps/server/src/testing/process.ts';
import { atPeak } from './load.ts';
import { CLIENTS_PER_TABLE } from './loaded-table.ts';
import { openTables, peerFile, withSubject, type Subject } from './subjects.ts';

const CONNECTIONS = 3000;
const WARM_UP_TABLES = 20;

/** What 3,000 more connections at 500 more tables cost a warm server, after collecting garbage. */
export async function measureMemory(subject: Subject) {
  const folder = scratchFolder();
  const MEMORY_FILE = join(folder, 'memory.json');
  const env = {
    ...subject.env,
    MEMORY_FILE,
    NODE_OPTIONS: `--expose-gc --require "${peerFile('memory-probe.cjs')}"`,
  };

  return withSubject({ ...subject, env }, async (running) => {
    async function usage(): Promise<NodeJS.MemoryUsage> {
      rmSync(MEMORY_FILE, { force: true });
      running.server.child?.kill('SIGUSR2');
      do await sleep(700);
      while (!existsSync(MEMORY_FILE));
      return JSON.parse(readFileSync(MEMORY_FILE, 'utf8')) as NodeJS.MemoryUsage;
    }
    const tables = await openTables(subject, running, WARM_UP_TABLES);
    await sleep(200);
    await atPeak(tables, 3);
    const before = await usage();
    tables.push(
      ...(await openTables(
        { open: (home, seed) => subject.open(home, seed + WARM_UP_TABLES) },
        running,
        CONNECTIONS / CLIENTS_PER_TABLE,
      )),
    );
    const after = await usage();
    for (const table of tables) table.close();
    const kbEach = (read: (usage: NodeJS.MemoryUsage) => number) =>
      (read(after) - read(before)) / CONNECTIONS / 1000;
    return {
      rssKb: kbEach(({ rss }) => rss),
      heapKb: kbEach(({ heapUsed, external }) => heapUsed + external),
    };
  }).finally(() => rmSync(folder, { recursive: true }));
}

import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { scratchFolder } from '../../apps/server/src/testing/process.ts';
import { CLIENTS_PER_TABLE } from './loaded-table.ts';
import { openTables, peerFile, withSubject, type Subject } from './subjects.ts';

const CONNECTIONS = 3000;
const MOVES = 20;

/**
 * What a new server grows by for 3,000 connections at 500 tables in play, after collecting garbage.
 * It is not warmed up first: the pages that a warm-up leaves behind would hide part of the growth.
 */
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
    const before = await usage();
    const tables = await openTables(subject, running, CONNECTIONS / CLIENTS_PER_TABLE);
    await sleep(200);
    for (let move = 0; move < MOVES; move++) await Promise.all(tables.map((table) => table.play()));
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

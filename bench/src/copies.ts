// The commands that read or write everything, on a server with a usual campaign and with one ten times as long.
import { execFile } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { RIPOSTE, scratchFolder } from '../../apps/server/src/testing/process.ts';
import { beside, playedFor } from './aged.ts';
import { millisecondsOf } from './load.ts';
import { SUBJECTS, withSubject } from './subjects.ts';

const riposte = (env: Record<string, string>, ...args: string[]) =>
  promisify(execFile)(process.execPath, [RIPOSTE, ...args], { env });

function measureAt(commits: number) {
  const folder = scratchFolder();
  const [backup, exported] = [join(folder, 'backup'), join(folder, 'export.json')];
  return withSubject(SUBJECTS.postgres, async ({ server, storage }) => {
    const [table, neighbour] = [await playedFor(server, commits), await playedFor(server, 0)];
    const reply = await table.narrator.fetch(table.narrator.exportAddress(table.campaign));
    writeFileSync(exported, await reply.text());
    const figures = {
      backup: await beside(neighbour, () => riposte(storage, 'backup', backup)),
      restoreMs: await millisecondsOf(() =>
        riposte({ DATA_DIR: join(folder, 'restored') }, 'restore', backup),
      ),
      verifyMs: await millisecondsOf(() => riposte({}, 'verify', exported)),
    };
    for (const played of [table, neighbour]) played.close();
    return figures;
  }).finally(() => rmSync(folder, { recursive: true }));
}

export const measureCopies = async (longest: number) => ({
  usual: await measureAt(longest / 10),
  long: await measureAt(longest),
});

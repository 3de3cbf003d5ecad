import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, scratchFolder, ServerProcess } from '../process.ts';
import { canFillDisk, fillDisk, holdOpen } from '../sqlite-faults.ts';
import type { Rig } from './rig.ts';
import { removeFolder } from '../remove-folder.ts';

/** Longer than the server waits for a lock, and than a client waits for an answer. */
const LOCK_MS = 6500;
const PATIENCE_MS = 20_000;

async function comesTrue(condition: () => boolean): Promise<boolean> {
  for (let waited = 0; !condition() && waited < PATIENCE_MS; waited += 20) await sleep(20);
  return condition();
}

export async function sqliteRig(killsPerLock: number): Promise<Rig> {
  const DATA_DIR = scratchFolder();
  const faults = { killsAfterStoring: 0, heldLocks: 0, fullDisks: 0 };
  const server = new ServerProcess(await freePort(), {
    DATA_DIR,
    RATE_LIMIT_FACTOR: '100',
    NODE_OPTIONS: `--import ${new URL('sqlite-trap.js', import.meta.url).href}`,
  });
  let said = '';
  server.onOutput = (output) => (said += output);
  /** A fault counts only once a move has really met it. */
  const says = (words: RegExp) => ((said = ''), comesTrue(() => words.test(said)));

  return {
    servers: [server],
    storage: { DATA_DIR },
    faults,
    async strike(round, chance) {
      if (round % killsPerLock === 0) {
        const release = await holdOpen(DATA_DIR);
        const [wasMet] = await Promise.all([says(/has locked/), sleep(LOCK_MS)]);
        await release();
        if (wasMet) faults.heldLocks++;
        await says(/can be saved again/);
      }
      if (round % 2 === 1 && canFillDisk) {
        // Anywhere in the first pages of the log, so that some writes are torn.
        const makeRoom = fillDisk(server, chance.between(4096, 400_000));
        if (await says(/disk I\/O error/)) faults.fullDisks++;
        await sleep(chance.between(0, 500));
        // Every other time, it is killed with the disk still full.
        if (round % 4 === 1) {
          makeRoom();
          await says(/can be saved again/);
        }
      }
      if (round % 4 < 2) {
        server.child?.kill('SIGUSR2');
        if (await comesTrue(() => server.child?.signalCode === 'SIGKILL'))
          faults.killsAfterStoring++;
      }
      await server.kill();
      await server.start();
    },
    close: () => removeFolder(DATA_DIR),
  };
}

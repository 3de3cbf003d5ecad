import { setTimeout as sleep } from 'node:timers/promises';
import { known } from '@riposte/engine';
import type { ThrowAwayPostgres } from '../postgres.ts';
import { freePort, ServerProcess } from '../process.ts';
import { databaseProxy } from './database-proxy.ts';
import type { Rig } from './rig.ts';

/** With one down, a table's players still spread over two. */
const SERVERS = 3;

export async function postgresRig(
  postgres: ThrowAwayPostgres,
  killsPerCrash: number,
): Promise<Rig> {
  const faults = { killsAfterStoring: 0, postgresRestarts: 0, failedWrites: 0 };
  const nodes: { proxy: Awaited<ReturnType<typeof databaseProxy>>; server: ServerProcess }[] = [];
  for (let count = 0; count < SERVERS; count++) {
    const proxy = await databaseProxy(postgres.url);
    const server = new ServerProcess(await freePort(), {
      DATABASE_URL: proxy.url,
      RATE_LIMIT_FACTOR: '100',
    });
    server.onOutput = () => {};
    nodes.push({ proxy, server });
  }
  return {
    servers: nodes.map(({ server }) => server),
    storage: { DATABASE_URL: postgres.url, DATA_DIR: '' },
    faults,
    async strike(round, chance) {
      // Clients gather on the server that has lived longest, so that is the one with writes to break.
      const { proxy, server } = known(nodes[round % SERVERS]);
      if (
        round % 2 === 0 &&
        (await proxy.cutWrite(chance.pick(['before storing', 'after storing'] as const)))
      )
        faults.failedWrites++;
      if (
        round % 4 < 2 &&
        (await proxy.cutWrite('after storing', () => server.child?.kill('SIGKILL')))
      )
        faults.killsAfterStoring++;
      await server.kill();
      await server.start();
      if ((round + 1) % killsPerCrash === 0) {
        postgres.crash();
        await sleep(chance.between(100, 600));
        postgres.start();
        faults.postgresRestarts++;
      }
    },
    close: () => nodes.forEach(({ proxy }) => proxy.close()),
  };
}

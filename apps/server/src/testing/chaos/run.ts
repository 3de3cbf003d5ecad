import { setTimeout as sleep } from 'node:timers/promises';
import { known } from '@riposte/engine';
import { systems } from '@riposte/engine/systems';
import { Chance } from '@riposte/engine/testing';
import { CommitLog } from '../../storage/commit-log.ts';
import { openDatabase } from '../../storage/open.ts';
import type { ThrowAwayPostgres } from '../postgres.ts';
import { freePort, ServerProcess } from '../process.ts';
import { databaseLine } from './database-line.ts';
import { badNetwork } from './network.ts';
import { WitnessedTable } from './witnessed-table.ts';

export interface ChaosPlan {
  seed: number;
  tables: number;
  /** The run goes on until it has had both this many kills and this many acknowledged commands. */
  kills: number;
  commands: number;
  killsPerRestart: number;
  oneMessageFaultIn: number;
}

/** With one down, a table's players still spread over two. */
const SERVERS = 3;

const sum = (numbers: number[]) => numbers.reduce((all, number) => all + number, 0);

/** The seed fixes the choices of moves and faults. Timing and the server's dice still differ between runs. */
export async function chaosRun(
  postgres: ThrowAwayPostgres,
  plan: ChaosPlan,
  onRound?: (sofar: object) => void,
) {
  const chance = new Chance(plan.seed);
  const problems: string[] = [];
  const faults = { kills: 0, killsAfterStoring: 0, postgresRestarts: 0, failedWrites: 0 };
  const nodes: { line: Awaited<ReturnType<typeof databaseLine>>; server: ServerProcess }[] = [];
  for (let count = 0; count < SERVERS; count++) {
    const line = await databaseLine(postgres.url);
    const server = new ServerProcess(await freePort(), {
      DATABASE_URL: line.url,
      RATE_LIMIT_FACTOR: '100',
    });
    server.onOutput = () => {};
    nodes.push({ line, server });
  }
  const network = await badNetwork(
    nodes.map(({ server }) => server.port),
    new Chance(-plan.seed),
    plan.oneMessageFaultIn,
  );
  const tables = Array.from(
    { length: plan.tables },
    (_, at) => new WitnessedTable(known(systems[at % systems.length]).id),
  );
  const commands = () => sum(tables.map(({ acknowledged }) => acknowledged));
  const db = await openDatabase({ DATABASE_URL: postgres.url, DATA_DIR: '' });

  try {
    for (const { server } of nodes) await server.start();
    await Promise.all(tables.map((table) => table.open(known(nodes[0]).server.home, network.home)));
    network.isCalm = false;
    const playing = Promise.all(
      tables.map((table, at) =>
        table.play(new Chance(plan.seed * 1000 + at), 10, () => !network.isCalm),
      ),
    );

    while (faults.kills < plan.kills || commands() < plan.commands) {
      const due = ((faults.kills + 1) * plan.commands) / plan.kills;
      for (let waited = 0; commands() < due && waited < 100; waited++)
        await Promise.race([sleep(50), playing]);
      for (const { server } of nodes)
        if (server.child?.exitCode !== null) throw new Error('A server died by itself.');

      // Clients gather on the server that has lived longest, so that is the one with writes to break.
      const { line, server } = known(nodes[faults.kills % SERVERS]);
      if (
        faults.kills % 2 === 0 &&
        (await line.cutWrite(chance.pick(['before storing', 'after storing'] as const)))
      )
        faults.failedWrites++;
      if (
        faults.kills % 4 < 2 &&
        (await line.cutWrite('after storing', () => server.child?.kill('SIGKILL')))
      )
        faults.killsAfterStoring++;
      await server.kill();
      await server.start();
      if (++faults.kills % plan.killsPerRestart === 0) {
        postgres.crash();
        await sleep(chance.between(100, 600));
        postgres.start();
        faults.postgresRestarts++;
      }
      onRound?.({ ...faults, commands: commands() });
    }

    network.isCalm = true;
    await playing;
    // The last delayed messages arrive.
    await sleep(500);
    await Promise.all(tables.map((table) => table.rest()));
    const checks = [];
    for (const table of tables) checks.push(await table.check(new CommitLog(db)));
    problems.push(...checks.flatMap((check) => check.problems));
    return {
      commands: commands(),
      refused: sum(tables.map(({ outcomes }) => outcomes.size)) - commands(),
      storedAfterRefusal: sum(checks.map((check) => check.storedAfterRefusal)),
      rolls: sum(checks.map((check) => check.rolls)),
      ...faults,
      ...network.faults,
      problems,
    };
  } finally {
    network.isCalm = true;
    for (const client of tables.flatMap(({ clients }) => clients)) client.close();
    for (const { line, server } of nodes) await server.kill().finally(line.close);
    network.close();
    await db.destroy();
  }
}

import { setTimeout as sleep } from 'node:timers/promises';
import { known } from '@riposte/engine';
import { systems } from '@riposte/engine/systems';
import { SeededRandom } from '@riposte/engine/testing';
import { CommitLog } from '../../storage/commit-log.ts';
import { openDatabase } from '../../database/open.ts';
import type { Database } from '../../database/schema.ts';
import { badNetwork } from './network.ts';
import type { Rig } from './rig.ts';
import { WitnessedTable } from './witnessed-table.ts';

export interface ChaosPlan {
  seed: number;
  tables: number;
  /** The run goes on until it has had both this many kills and this many acknowledged commands. */
  kills: number;
  commands: number;
  oneMessageFaultIn: number;
}

const sum = (numbers: number[]) => numbers.reduce((all, number) => all + number, 0);

/** The seed fixes the choices of moves and faults. Timing and the server's dice still differ between runs. */
export async function chaosRun(rig: Rig, plan: ChaosPlan, onRound?: (sofar: object) => void) {
  const chance = new SeededRandom(plan.seed);
  const problems: string[] = [];
  const { servers, faults } = rig;
  let kills = 0;
  const network = await badNetwork(
    servers.map(({ port }) => port),
    new SeededRandom(-plan.seed),
    plan.oneMessageFaultIn,
  );
  const tables = Array.from(
    { length: plan.tables },
    (_, at) => new WitnessedTable(known(systems[at % systems.length]).id),
  );
  const commands = () => sum(tables.map(({ acknowledged }) => acknowledged));
  let db: Database | undefined;

  try {
    for (const server of servers) await server.start();
    // Polling needs every request to reach the same process.
    const pollers = servers.length === 1 ? 1 : 0;
    await Promise.all(
      tables.map((table) => table.open(known(servers[0]).home, network.home, pollers)),
    );
    network.isCalm = false;
    const playing = Promise.all(
      tables.map((table, at) =>
        table.play(new SeededRandom(plan.seed * 1000 + at), 10, () => !network.isCalm),
      ),
    );

    while (kills < plan.kills || commands() < plan.commands) {
      const due = ((kills + 1) * plan.commands) / plan.kills;
      for (let waited = 0; commands() < due && waited < 100; waited++)
        await Promise.race([sleep(50), playing]);
      for (const server of servers)
        if (server.child?.exitCode !== null) throw new Error('A server died by itself.');

      await rig.strike(kills++, chance);
      onRound?.({ kills, ...faults, commands: commands() });
    }

    network.isCalm = true;
    await playing;
    // The last delayed messages arrive.
    await sleep(500);
    await Promise.all(tables.map((table) => table.rest()));
    // Only now, since an open connection would spare SQLite its recovery after each kill.
    db = await openDatabase(rig.storage);
    const checks = [];
    for (const table of tables) checks.push(await table.check(new CommitLog(db)));
    problems.push(...checks.flatMap((check) => check.problems));
    return {
      commands: commands(),
      refused: sum(tables.map(({ outcomes }) => outcomes.size)) - commands(),
      storedAfterRefusal: sum(checks.map((check) => check.storedAfterRefusal)),
      rolls: sum(checks.map((check) => check.rolls)),
      kills,
      ...faults,
      ...network.faults,
      problems,
    };
  } finally {
    network.isCalm = true;
    for (const client of tables.flatMap(({ clients }) => clients)) client.close();
    for (const server of servers) await server.kill();
    network.close();
    await db?.destroy();
    await rig.close();
  }
}

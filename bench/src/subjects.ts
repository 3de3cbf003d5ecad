import { execSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { known } from '@riposte/engine';
import { openDatabase } from '../../apps/server/src/database/open.ts';
import { startPostgres } from '../../apps/server/src/testing/postgres.ts';
import { freePort, scratchFolder, ServerProcess } from '../../apps/server/src/testing/process.ts';
import { onCore } from './cores.ts';
import { FightTable } from './fight-table.ts';
import { playedAsAutopilot } from './games/as-autopilot.ts';
import type { Playing } from './loaded-table.ts';
import { RehearsedTable } from './rehearsed-table.ts';
import { BareSocketTable, BoardgameTable, ColyseusTable } from './peer-tables.ts';

export const peerFile = (name: string) =>
  fileURLToPath(new URL(`../peers/${name}`, import.meta.url));

/** A server to be measured. */
export interface Subject {
  /** A peer's script. Riposte, if left out. */
  script?: string;
  env?: Record<string, string>;
  /** Gives it a Postgres of its own, with these settings. */
  postgres?: string[];
  /** Commands a second at which latency is taken. */
  steadyRate?: number;
  open(home: string, seed: number): Promise<Playing>;
}

const boardgame = { script: peerFile('boardgame.js'), open: BoardgameTable.open };
const colyseus = { script: peerFile('colyseus.js'), open: ColyseusTable.open };

function playing(system: string) {
  const game = playedAsAutopilot(system);
  return { postgres: [], open: (home: string, seed: number) => FightTable.open(home, seed, game) };
}

export const SUBJECTS = {
  postgres: { postgres: [], open: FightTable.open },
  twinDice: playing('twin-dice'),
  actionMatrix: playing('action-matrix'),
  postgresSlowDisk: { postgres: ['commit_delay=2000', 'commit_siblings=0'], open: FightTable.open },
  sqlite: { open: FightTable.open },
  boardgamePostgres: { ...boardgame, postgres: [], steadyRate: 100 },
  boardgameMemory: boardgame,
  boardgameDelta: { ...boardgame, env: { DELTA_STATE: '1' }, steadyRate: 100 },
  colyseusDefault: colyseus,
  colyseusImmediate: { ...colyseus, env: { PATCH_AT_ONCE: '1' } },
  bareSocket: { script: peerFile('bare-socket.js'), open: BareSocketTable.open },
} satisfies Record<string, Subject>;

let hasPeers = false;

export interface Running {
  server: ServerProcess;
  /** The settings that say where its data is. */
  storage: { DATA_DIR: string; DATABASE_URL?: string };
  /** One more process on the same data and the same core. */
  startAnother(): Promise<ServerProcess>;
  /** Only Riposte's are counted. */
  storedCommands?(): Promise<number>;
}

/** Runs a subject on the first core, and its Postgres on the second, for the length of `measure`. */
export async function withSubject<Figures>(
  { script, env, postgres: settings }: Omit<Subject, 'open'>,
  measure: (running: Running) => Promise<Figures>,
): Promise<Figures> {
  if (script && !hasPeers)
    execSync('npm ci --ignore-scripts --loglevel=error', {
      cwd: peerFile(''),
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  hasPeers ||= Boolean(script);
  const postgres = settings && (await startPostgres(settings, onCore(1)));
  if (settings && !postgres) throw new Error('The benchmark needs PostgreSQL installed.');

  const storage = { DATA_DIR: scratchFolder(), ...(postgres && { DATABASE_URL: postgres.url }) };
  const servers: ServerProcess[] = [];
  async function startAnother() {
    const all = { ...storage, NODE_ENV: 'production', RATE_LIMIT_FACTOR: '1000', ...env };
    const server = new ServerProcess(await freePort(), all, onCore(0), script);
    servers.push(server);
    return server.start();
  }
  async function storedCommands() {
    const db = await openDatabase(storage);
    const { rows } = await db
      .selectFrom('commits')
      .select(({ fn }) => fn.countAll().as('rows'))
      .executeTakeFirstOrThrow();
    await db.destroy();
    return Number(rows);
  }
  try {
    return await measure({
      server: await startAnother(),
      startAnother,
      storage,
      ...(!script && { storedCommands }),
    });
  } finally {
    for (const server of servers) await server.kill();
    postgres?.remove();
    rmSync(storage.DATA_DIR, { recursive: true });
  }
}

const OPENED_AT_ONCE = 20;

/** The seeds go on from `opened`. */
export async function openTables(
  { open, script }: Subject,
  { server, storage }: Running,
  count: number,
  opened = 0,
): Promise<Playing[]> {
  const tables: Playing[] = [];
  while (tables.length < count) {
    // A peer's matchmaker would mix up the clients of tables that fill together.
    const length = script ? 1 : Math.min(OPENED_AT_ONCE, count - tables.length);
    const seeds = Array.from({ length }, (_, at) => opened + tables.length + at + 1);
    tables.push(...(await Promise.all(seeds.map((seed) => open(server.home, seed)))));
  }
  if (script) return tables;
  const db = await openDatabase(storage);
  const rows = await db.selectFrom('campaigns').select(['id', 'dice_secret']).execute();
  await db.destroy();
  const secrets = new Map(rows.map(({ id, dice_secret }) => [id, dice_secret]));
  return (tables as FightTable[]).map(
    (one) => new RehearsedTable(one, known(secrets.get(one.campaign))),
  );
}

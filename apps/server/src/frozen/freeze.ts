// Keeps a campaign of each system, in each form in which this version stores them. Between them they
// hold every type of event that the earlier releases lack.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { known, promptsOf, type State, type System } from '@riposte/engine';
import manifest from '../../../../package.json' with { type: 'json' };
import { backUp } from '../backup/back-up.ts';
import { createServer } from '../server.ts';
import { readSettings } from '../settings.ts';
import type { LiveTable } from '../tables/live-table.ts';
import { runnableSystems as systems } from '../tables/systems.ts';
import { scratchFolder } from '../testing/process.ts';
import { ACCOUNT, People } from './people.ts';
import { Coverage, FROZEN, typesIn } from './coverage.ts';
import { playUntil, type Goal } from './playing.ts';
import { recordOf } from './record.ts';

const [release = manifest.version] = process.argv.slice(2);
const folder = join(FROZEN, release);
if (existsSync(folder))
  throw new Error(
    `${release} has been frozen. Once it is released it is never rewritten, and until then its folder can be deleted.`,
  );

type Stop = (system: System, state: State) => boolean;
const asked = (system: System, state: State, kind: string) =>
  promptsOf(system, state).filter((prompt) => prompt.kind === kind).length;
const asking =
  (kind: string): Stop =>
  (system, state) =>
    asked(system, state, kind) > 0;
const oneBidSealed: Stop = (system, state) =>
  asked(system, state, 'bid') === 1 &&
  Object.keys((state.secrets.server as { seals: object } | undefined)?.seals ?? {}).length === 1;

/** Where each system's campaign stops. */
const STOPS: Record<string, [name: string, stop: Stop]> = {
  contests: ['One bid sealed', oneBidSealed],
  'twin-dice': ['Declaring', asking('declare')],
  'action-matrix': ['A call', asking('call')],
  'odd-or-even': ['A waiting roll', asking('roll')],
};

/** These hold a system's own sheets, results and effects, so each campaign has them. */
const OF_EVERY_SYSTEM = [
  'sheetEdited',
  'characterRestored',
  'resultRecorded',
  'resultVoided',
  'resultRestored',
  'stepUndone',
];

const DATA_DIR = scratchFolder();
const server = await createServer(readSettings({ PORT: '0', DATA_DIR, RATE_LIMIT_FACTOR: '1000' }));
const { store, tables } = server.services;
const group = new People(`http://127.0.0.1:${await server.listen('127.0.0.1')}/`, server.services);
const files = new Map<string, Buffer>();
const coverage = new Coverage();

async function reach(table: LiveTable, what: string, goal: Goal): Promise<void> {
  if (!(await playUntil(store, table, goal)))
    throw new Error(`No game of ${table.system.id} reached ${what}.`);
}

const holding =
  (...types: string[]): Goal =>
  (commit) =>
    typesIn(commit).some((type) => types.includes(type));

async function reachEveryType(table: LiveTable): Promise<void> {
  const { id, system } = table;
  const wanted = new Set(OF_EVERY_SYSTEM);
  for (;;) {
    for await (const commits of store.log.pages(id, 0))
      for (const commit of commits) {
        coverage.add(system.id, commit);
        for (const type of typesIn(commit)) wanted.delete(type);
      }
    const missing = [...wanted, ...coverage.lacking(system)];
    if (!missing.length) return;
    await reach(table, missing.join(', '), holding(...missing));
  }
}

const stopAt = (table: LiveTable, name: string, stop: Stop) =>
  reach(
    table,
    `"${name}"`,
    (_, state) => state.draws >= 3 && !state.campaign.paused && stop(table.system, state),
  );

const exported = [];
const maren = group.person('Maren');
await maren.openAccount(ACCOUNT);
const started = [];
// The steps that are written out come first, so that random play need not seek what they hold.
for (const system of systems) {
  const table = await group.startCampaign(system.id, known(STOPS[system.id])[0]);
  if (system.id === 'contests') {
    await group.voidARout(table);
    await group.undoTheAutopilot(table);
    await group.leaveOrders(table);
    await group.furnish(table);
  }
  if (system.id === 'twin-dice') {
    await group.crowdOutAnNpc(table);
    await group.correctAPlace(table);
    await group.scareOffAFoe(table);
  }
  for await (const commits of store.log.pages(table.id, 0))
    for (const commit of commits) coverage.add(system.id, commit);
  started.push(table);
}
for (const table of started) {
  const { system } = table;
  const [name, stop] = known(STOPS[system.id]);
  await reachEveryType(table);
  await stopAt(table, name, stop);
  await maren.copyCampaign(table.id);

  for (const [role, person] of Object.entries({ narrator: 'Maren', player: 'Wren' })) {
    const [api, file] = [group.person(person), `${system.id}-${role}.riposte.json`];
    const download = await api.fetch(api.exportAddress(table.id));
    files.set(file, Buffer.from(await download.arrayBuffer()));
    exported.push({ file, campaign: table.id, seat: await group.seatOf(person, table.id) });
  }
}

const campaigns: Record<string, Awaited<ReturnType<typeof recordOf>>> = {};
for (const campaign of await store.campaigns.all()) {
  const table = tables.get(campaign);
  await table.current();
  campaigns[campaign.id] = await recordOf(store, table);
}
const people = [];
for (const [name, api] of Object.entries(group.people)) {
  const { account, campaigns } = await api.dashboard();
  const seats: Record<string, string | undefined> = {};
  for (const { id } of campaigns) seats[id] = await group.seatOf(name, id);
  const saved = await Promise.all(systems.map(({ id }) => api.saved(id)));
  people.push({ name, cookie: api.cookie, account, seats, saved: saved.flat() });
}

const backup = join(DATA_DIR, 'backup.jsonl');
await backUp(store.db, backup);
await server.close();
for (const name of readdirSync(DATA_DIR))
  if (/^(backup\.jsonl|riposte\.db(-wal)?)$/.test(name))
    files.set(name, readFileSync(join(DATA_DIR, name)));
rmSync(DATA_DIR, { recursive: true });
files.set('campaigns.json', Buffer.from(JSON.stringify(campaigns, null, 2)));

const contents = {
  frozenAt: Date.now(),
  password: ACCOUNT.password,
  exports: exported,
  people,
};
mkdirSync(folder);
writeFileSync(join(folder, 'contents.json'), `${JSON.stringify(contents, null, 2)}\n`);
// A write-ahead log repeats whole pages, further apart than gzip can see.
const params = { [constants.BROTLI_PARAM_LGWIN]: 24, [constants.BROTLI_PARAM_QUALITY]: 10 };
for (const [name, bytes] of files)
  writeFileSync(join(folder, `${name}.br`), brotliCompressSync(bytes, { params }));
console.log(`Froze ${Object.keys(campaigns).length} campaigns in ${folder}.`);

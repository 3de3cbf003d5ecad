// Keeps campaigns that hold every type of event, in each form in which this version stores them.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { known, promptsOf, type State, type System } from '@riposte/engine';
import { systems } from '@riposte/engine/systems';
import { backUp } from '../backup/back-up.ts';
import { createServer } from '../server.ts';
import { readSettings } from '../settings.ts';
import type { LiveTable } from '../tables/live-table.ts';
import { scratchFolder } from '../testing/process.ts';
import { ACCOUNT, People } from './people.ts';
import { storedEventTypes, typesIn } from './event-types.ts';
import { FROZEN, playUntil, type Goal } from './playing.ts';
import { recordOf } from './record.ts';

const manifest = readFileSync(new URL('../../../../package.json', import.meta.url), 'utf8');
const [release = (JSON.parse(manifest) as { version: string }).version] = process.argv.slice(2);
const folder = join(FROZEN, release);
if (existsSync(folder)) throw new Error(`${release} has been frozen, and is never rewritten.`);

type Stop = (system: System, state: State) => boolean;
const asked = (system: System, state: State, kind: string) =>
  promptsOf(system, state).filter((prompt) => prompt.kind === kind).length;
const asking =
  (kind: string): Stop =>
  (system, state) =>
    asked(system, state, kind) > 0;
const atRest: Stop = (system, state) => promptsOf(system, state).length === 0;
const oneBidSealed: Stop = (system, state) =>
  asked(system, state, 'bid') === 1 &&
  Object.keys((state.secrets.server as { seals: object } | undefined)?.seals ?? {}).length === 1;

/** Where each system's campaigns stop. The first holds all of its events, and is also exported. */
const STOPS: Record<string, Record<string, Stop>> = {
  contests: {
    'One bid sealed': oneBidSealed,
    'An open window': asking('window'),
    'At rest': atRest,
  },
  'twin-dice': {
    Declaring: asking('declare'),
    'A waiting roll': asking('roll'),
    'At rest': atRest,
  },
  'action-matrix': { 'A call': asking('call'), 'A turn': asking('turn'), 'At rest': atRest },
};

/** No move leads to these. They come from copying a campaign that has stopped at a prompt. */
const FROM_COPYING = ['copyOpened', 'windowReopened'];

const DATA_DIR = scratchFolder();
const server = await createServer(readSettings({ PORT: '0', DATA_DIR, RATE_LIMIT_FACTOR: '1000' }));
const { store, tables } = server.services;
const group = new People(`http://127.0.0.1:${await server.listen('127.0.0.1')}/`, server.services);
const files = new Map<string, Buffer>();

async function reach(table: LiveTable, what: string, goal: Goal): Promise<void> {
  if (!(await playUntil(store, table, goal)))
    throw new Error(`No game of ${table.system.id} reached ${what}.`);
}

const holding =
  (...types: string[]): Goal =>
  (commit) =>
    typesIn(commit).some((type) => types.includes(type));

async function reachEvery(table: LiveTable, types: string[], system?: string): Promise<void> {
  for (;;) {
    const held = await storedEventTypes(store, system);
    const missing = types.filter((type) => !held.has(type) && !FROM_COPYING.includes(type));
    if (!missing.length) return;
    await reach(table, missing.join(', '), holding(...missing));
  }
}

/** An undo stores the whole of play, so each shape that play can be stopped in is undone once. */
async function playEverything(table: LiveTable): Promise<void> {
  const { system } = table;
  await reachEvery(table, [...system.eventSchemas().keys()], system.id);
  for (const [name, stop] of Object.entries(known(STOPS[system.id]))) {
    const undone: Goal = (commit, after, before) =>
      typesIn(commit).includes('stepUndone') && (stop(system, before) || stop(system, after));
    await reach(table, `an undo in "${name}"`, undone);
  }
  await reach(table, 'real dice', ({ events }) =>
    events.some(([, event]) => 'enteredFor' in event),
  );
  await group.furnish(table);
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
for (const system of systems) {
  for (const [index, [name, stop]] of Object.entries(known(STOPS[system.id])).entries()) {
    const table = await group.startCampaign(system.id, name);
    if (index === 0) await playEverything(table);
    await stopAt(table, name, stop);
    if (stop !== atRest) await maren.copyCampaign(table.id);
    if (index === 1)
      await group.does(table, 'Maren', {
        type: 'handChair',
        seat: await group.seatOf('Bram', table.id),
      });
    if (index > 0) continue;

    for (const [role, person] of Object.entries({ narrator: 'Maren', player: 'Wren' })) {
      const [api, file] = [group.person(person), `${system.id}-${role}.riposte.json`];
      const download = await api.fetch(api.exportAddress(table.id));
      files.set(file, Buffer.from(await download.arrayBuffer()));
      exported.push({ file, campaign: table.id, seat: await group.seatOf(person, table.id) });
    }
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

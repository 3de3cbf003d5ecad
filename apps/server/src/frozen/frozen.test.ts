import { readdirSync, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { join } from 'node:path';
import { evolveState, idsOf, initialState } from '@riposte/engine';
import { Game, SeededRandom } from '@riposte/engine/testing';
import { allUpgrades, FORMAT, upgradeCommit } from '@riposte/engine/upgrades';
import { Api } from '@riposte/protocol';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { backUp } from '../backup/back-up.ts';
import { checkBackup, restoreInto } from '../backup/restore.ts';
import { exportCampaign } from '../files/campaign-file.ts';
import { verifyCampaignFile } from '../files/verify.ts';
import { storyAsMarkdown } from '../story/markdown.ts';
import { runnableSystems, systemNamed } from '../tables/systems.ts';
import { scratchFile } from '../testing/command-line.ts';
import { onBothDatabases, sqlite } from '../testing/databases.ts';
import { blobOf } from '../testing/files.ts';
import { Person, serverWith } from '../testing/people.ts';
import { folderOf } from '../testing/serving.ts';
import { Coverage, FROZEN, frozenCommits, thaw } from './coverage.ts';
import { playOneMove, statusOf } from './playing.ts';
import { recordOf } from './record.ts';

const MOVES = 25;
/** From before the first release: a backup and exports, with nothing recorded but standings. */
const EARLIEST = 'format-1';
const releases = readdirSync(FROZEN).filter((name) => name !== EARLIEST);

async function playsOn({ store }, table) {
  const [chance, { seq }] = [new SeededRandom(1), await table.current()];
  for (let tries = 0; table.state.seq < seq + MOVES && tries < 20 * MOVES; tries++)
    expect((await playOneMove(table, chance)).problem?.code).not.toBe('broken');
  expect(table.state.seq).toBeGreaterThanOrEqual(seq + MOVES);

  const { id, system, state } = table;
  const seatContext = { id, system, state, seat: state.campaign.narrator };
  expect(await text(storyAsMarkdown(store, seatContext))).not.toMatch(/undefined|NaN|\[object/);
  let file = '';
  for await (const piece of exportCampaign(store, seatContext)) file += piece;
  const { faults, counts } = await verifyCampaignFile(Buffer.from(file));
  expect([faults, counts.checked > 0]).toEqual([[], true]);
}

async function restored(storage, backup) {
  const server = await serverWith(storage);
  await restoreInto(server.services.store.db, backup, await checkBackup(backup));
  return server;
}

async function loadedTables({ store, tables }) {
  const loaded = (await store.campaigns.all()).map((campaign) => tables.get(campaign));
  await Promise.all(loaded.map((table) => table.current()));
  return loaded;
}

async function imported(bytes) {
  const { home, services } = await serverWith();
  await new Api(home).importCampaign(blobOf(bytes));
  return { services, table: (await loadedTables(services))[0] };
}

describe(`campaigns frozen in ${EARLIEST}`, () => {
  const pathOf = (name) => join(FROZEN, EARLIEST, name);
  const standings = JSON.parse(readFileSync(pathOf('standings.json'), 'utf8'));

  onBothDatabases('restored', (fresh) => {
    it('stand where they stopped, and play on', async () => {
      const { services } = await restored(await fresh(), pathOf('backup.jsonl'));
      const tables = await loadedTables(services);
      expect(Object.fromEntries(tables.map((one) => [one.id, statusOf(one)]))).toEqual(standings);
      for (const table of tables) await playsOn(services, table);
    });
  });

  const exports = readdirSync(pathOf('')).filter((name) => name.endsWith('.riposte.json'));
  it.each(exports)('imported from %s play on', async (name) => {
    const { services, table } = await imported(readFileSync(pathOf(name)));
    await playsOn(services, table);
  });
});

/** Without the narrator's secret for each thing, and without what another player hides. */
const asKnownToPlayer = ({ kit = [], hiddenMoney, ...sheet }, isOwn) => ({
  ...sheet,
  ...(isOwn && { hiddenMoney }),
  kit: kit.filter(({ hidden }) => isOwn || !hidden).map(({ secret, ...thing }) => thing),
});

describe.each(releases)('campaigns frozen by %s', (release) => {
  const thawed = (name) => thaw(release, name);
  const { frozenAt, password, exports, people } = JSON.parse(thawed('contents.json'));
  const campaigns = JSON.parse(thawed('campaigns.json'));

  // The frozen sign-ins would otherwise run out one day, and take these tests with them.
  beforeEach(() => vi.useFakeTimers({ toFake: ['Date'], now: frozenAt, shouldAdvanceTime: true }));
  afterEach(() => vi.useRealTimers());

  const upgraded = () => serverWith(folderOf(release));

  async function expectWhole({ home, services }) {
    const tables = await loadedTables(services);
    expect(tables.map(({ id }) => id).sort()).toEqual(Object.keys(campaigns).sort());
    for (const table of tables) {
      const record = campaigns[table.id];
      expect(await recordOf(services.store, table, record.commits), record.name).toEqual(record);
    }
    await expectSignedIn(home);
    for (const table of tables) await playsOn(services, table);
  }

  async function expectSignedIn(home) {
    for (const { name, cookie, account, seats, saved } of people) {
      const api = new Api(home, cookie);
      const dashboard = await api.dashboard();
      expect([dashboard.account, dashboard.campaigns.map(({ id }) => id).sort()], name).toEqual([
        account,
        Object.keys(seats).sort(),
      ]);
      const ofEach = await Promise.all(runnableSystems.map(({ id }) => api.saved(id)));
      expect(ofEach.flat(), name).toEqual(saved);
      for (const [campaign, seat] of Object.entries(seats).slice(0, 3))
        expect((await new Person(api, campaign).live()).seat, name).toBe(seat);
      if (!account) continue;
      const newDevice = new Api(home);
      await newDevice.signIn({ name: account, password });
      expect((await newDevice.dashboard()).campaigns).toHaveLength(dashboard.campaigns.length);
    }
  }

  it('keep the format of each row through play, a backup and a restore', async () => {
    const { services } = await upgraded();
    for (const table of await loadedTables(services))
      await table.submitOnce({ type: 'say', text: 'Hello' }, table.state.campaign.narrator);
    const storage = sqlite();
    await backUp(services.store.db, join(storage.DATA_DIR, 'again.jsonl'));
    const { db } = (await restored(storage, join(storage.DATA_DIR, 'again.jsonl'))).services.store;
    const frozen = new Map(
      [...frozenCommits(release)].map(({ campaign, commit, format }) => [
        `${campaign} ${commit.seq}`,
        format,
      ]),
    );
    const rows = await db.selectFrom('commits').select(['campaign_id', 'seq', 'format']).execute();
    expect(rows.length).toBeGreaterThan(frozen.size);
    expect(
      rows.filter(
        ({ campaign_id, seq, format }) =>
          format !== (frozen.get(`${campaign_id} ${seq}`) ?? FORMAT),
      ),
    ).toEqual([]);
  });

  it('hold results that can still be voided', async () => {
    const voided = new Set();
    for (const table of await loadedTables((await upgraded()).services)) {
      for (const { id: result } of table.state.play.ledger.toReversed()) {
        const entry = () => table.state.play.ledger.find(({ id }) => id === result);
        if (entry().void) continue;
        const verdict = await table.submitOnce(
          { type: 'voidResult', result },
          table.state.campaign.narrator,
        );
        expect([verdict, entry().void]).toMatchObject([{ kind: 'stored' }, true]);
        voided.add(table.system.id);
      }
    }
    expect(voided).toEqual(new Set(Object.values(campaigns).map(({ system }) => system)));
  });

  it('in the SQLite files that it left are whole, keep everyone signed in, and play on', async () =>
    expectWhole(await upgraded()));

  onBothDatabases('restored', (fresh) => {
    it('are whole, keep everyone signed in, and play on', async () =>
      expectWhole(await restored(await fresh(), scratchFile(thawed('backup.jsonl')))));
  });

  it.each(exports)('imported from $file hold all that its exporter had', async (exported) => {
    const original = campaigns[exported.campaign];
    const { services, table } = await imported(thawed(exported.file));
    const copy = await recordOf(services.store, table, original.commits);

    const isNarrator = exported.seat === original.narrator;
    const theirs = ({ name, journal, scene, handouts, clocks, topics, sessions, ...record }) => ({
      ...{ name, journal, scene, handouts, clocks, topics, sessions },
      cast: record.standing.cast,
      seats: record.seats.map(({ seat }) => seat),
      own: record.seats.find(({ seat }) => seat === exported.seat),
      sheets: record.characters.flatMap(({ sheet }, index) => {
        const { player } = original.characters[index];
        // A foe's sheet can hold the narrator's secrets.
        return isNarrator ? sheet : player ? asKnownToPlayer(sheet, player === exported.seat) : [];
      }),
      ...(isNarrator && { prep: record.prep, pictures: record.pictures }),
    });
    expect(theirs(copy)).toEqual(theirs(original));
    expect(original.pictures).toMatchObject(copy.pictures);
    expect((await verifyCampaignFile(thawed(exported.file))).faults).toEqual([]);
    await playsOn(services, table);
  });
});

describe('what 0.2.0 stored', () => {
  /** Each commit as it was stored, with the state that it leads to today. */
  function* replayed() {
    const states = new Map();
    for (const { campaign, format, commit, system: id } of frozenCommits('0.2.0')) {
      const system = systemNamed(id);
      const before = states.get(campaign) ?? initialState(system);
      const state = evolveState(system, before, upgradeCommit(id, format, commit));
      states.set(campaign, state);
      yield { system, state, events: commit.events.map(([, event]) => event) };
    }
  }

  it('in an undo is what the step alone now leads back to', () => {
    const undone = new Set();
    for (const { system, state, events } of replayed()) {
      const { play, rolls } = events.find(({ type }) => type === 'stepUndone') ?? {};
      if (!play) continue;
      const sheets = Object.values(play.characters).map(({ kind, ...sheet }) => ({
        role: kind,
        ...sheet,
      }));
      expect(Object.values(state.play.characters)).toEqual(sheets);
      expect(state.play.fight?.round).toBe((play.contest ?? play.combat ?? play.fight)?.round);
      expect(idsOf(state.rolls)).toEqual(idsOf(rolls));
      undone.add(system.id);
    }
    expect([...undone].sort()).toEqual(['action-matrix', 'contests', 'twin-dice']);
  });

  it('as a result gives back the damage that it did, when it is voided today', () => {
    const damageIn = ({ ledger }) =>
      ledger.at(-1)?.effects.find(({ field, by }) => field === 'health' && by < 0);
    const { system, state } = [...replayed()].find(({ state }) => damageIn(state.play));
    const game = Object.assign(new Game(system), { state });
    const { character, by } = damageIn(state.play);
    game.send(state.campaign.narrator, { type: 'voidResult', result: state.play.ledger.at(-1).id });
    expect(game.play.characters[character].health).toBe(
      state.play.characters[character].health - by,
    );
  });
});

describe('the frozen campaigns together', () => {
  const coverage = new Coverage();

  it.each(runnableSystems)('hold every type of event that $id stores', (system) => {
    expect(coverage.lacking(system)).toEqual([]);
  });

  it('exercise every upgrade', () => {
    expect(allUpgrades().filter((upgrade) => !coverage.upgrades.has(upgrade))).toEqual([]);
  });
});

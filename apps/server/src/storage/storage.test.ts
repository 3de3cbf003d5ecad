import { sql } from 'kysely';
import { expect, it, onTestFinished } from 'vitest';
import { initialState } from '@riposte/engine';
import { FORMAT } from '@riposte/engine/upgrades';
import { systemNamed } from '../tables/systems.ts';
import { onBothDatabases, sqlite } from '../testing/databases.ts';
import { openDatabase } from '../database/open.ts';
import { storeOn } from './store.ts';

const said = (seq, id, text = 'Hello') => ({
  id,
  at: 1_900_000_000_000 + seq,
  seq,
  events: [['everyone', { type: 'said', name: 'Wren', text }]],
});

async function open(settings) {
  const db = await openDatabase(settings);
  onTestFinished(() => db.destroy());
  return storeOn(db);
}

async function withCampaign(store) {
  await store.db
    .insertInto('users')
    .values(['ada', 'bo'].map((id) => ({ id, created_at: 0 })))
    .execute();
  const system = systemNamed('contests');
  const state = initialState(system);
  const campaign = { ...state.campaign, name: "Salt'; drop table commits; --", narrator: 's0' };
  return store.campaigns.create('ada', system, { ...state, campaign }, [said(1, 'first')]);
}

onBothDatabases('storage', (fresh) => {
  it('gives back any text, in order, after reopening', async () => {
    const settings = await fresh();
    const commits = [
      said(1, 'a', 'nul \u0000, half \ud800, 山田 🎲'),
      { ...said(2, 'b'), undo: 'step' },
    ];
    const { log } = await open(settings);
    for (const { id, at, seq, ...body } of commits)
      expect(await log.append('docks', { id, at, seq, ...body })).toBe(
        Buffer.byteLength(JSON.stringify(body)),
      );
    const reopened = await open(settings);
    expect((await reopened.log.pages('docks', 0).next()).value).toEqual(commits);
    expect((await reopened.log.pages('docks', 1).next()).value).toEqual([commits[1]]);
    expect([
      await reopened.log.seqOf('docks', 'b'),
      await reopened.log.seqOf('trial', 'b'),
    ]).toEqual([2, undefined]);
  });

  it('reads a log in order, and never two long commits at once', async () => {
    const { log } = await open(await fresh());
    const isLong = (seq) => [1, 2, 7, 500, 501].includes(seq);
    const commits = Array.from({ length: 600 }, (_, index) =>
      said(index + 1, `c${index}`, 'é'.repeat(isLong(index + 1) ? 50_000 : 5)),
    );
    await Promise.all(commits.map((commit) => log.append('docks', commit)));
    const pages = [];
    for await (const page of log.pages('docks', 0)) pages.push(page);
    expect(pages.flat()).toEqual(commits);
    expect(Math.max(...pages.map((page) => page.filter(({ seq }) => isLong(seq)).length))).toBe(1);
  });

  it('fails a taken sequence number or command id alone, in a shared write', async () => {
    const { log } = await open(await fresh());
    await log.append('docks', said(1, 'a'));
    const results = await Promise.all([
      log.append('docks', said(1, 'b')),
      log.append('trial', said(1, 'a')),
      log.append('docks', said(2, 'a')),
    ]);
    expect(results.map(Boolean)).toEqual([false, true, false]);
  });

  it('lets one of two writers have a sequence number', async () => {
    const settings = await fresh();
    const stores = [await open(settings), await open(settings)];
    const results = await Promise.all(
      stores.map(({ log }, index) => log.append('docks', said(1, `by${index}`))),
    );
    expect(results.map(Boolean).toSorted()).toEqual([false, true]);
  });

  it('takes more commits at once than fit in one statement', async () => {
    const { log } = await open(await fresh());
    const results = await Promise.all(
      Array.from({ length: 12_000 }, (_, index) => log.append(`table${index}`, said(1, 'a'))),
    );
    expect(new Set(results.map(Boolean))).toEqual(new Set([true]));
  });

  it("lists each person's campaigns, and keeps one seat for each", async () => {
    const store = await open(await fresh());
    const id = await withCampaign(store);
    await store.log.append(id, said(3, 'third'));
    const seat = await store.members.reserveSeat(id, 'bo');
    const summary = { name: 'Salt', narrator_seat: 's0', characters: '["Wren"]' };
    await store.campaigns.summarise(id, { ...summary, seats: ['s0', seat] });
    expect(await store.members.campaignsOf('bo')).toEqual([
      {
        id,
        seat,
        name: 'Salt',
        system: 'contests',
        narrating: false,
        archived: false,
        cast: ['Wren'],
        lastPlayed: 1_900_000_000_003,
      },
    ]);
    await store.campaigns.summarise(id, { ...summary, seats: ['s0'] });
    expect(await store.members.campaignsOf('bo')).toEqual([]);
    expect(await store.members.reserveSeat(id, 'bo')).toBe(seat);
  });

  it('keeps the latest snapshot, and ignores one of another shape', async () => {
    const store = await open(await fresh());
    const [id, system] = [await withCampaign(store), systemNamed('contests')];
    for (const seq of [5, 9]) await store.snapshots.save(id, { ...initialState(system), seq });
    expect((await store.snapshots.load(id)).seq).toBe(9);
    await store.db.updateTable('snapshots').set({ version: 'another' }).execute();
    expect(await store.snapshots.load(id)).toBeUndefined();
  });

  it('reads each row by its own format, and writes new ones in the present format', async () => {
    const store = await open(await fresh());
    const id = await withCampaign(store);
    const body = JSON.stringify({ events: [['everyone', { type: 'roundBegan', round: 2 }]] });
    await store.db
      .insertInto('commits')
      .values({ campaign_id: id, seq: 3, command_id: 'old', at: 0, format: 1, body })
      .execute();
    await store.log.append(id, said(4, 'new'));
    const { value: page } = await store.log.pages(id, 2).next();
    expect(page.map(({ events }) => events[0][1].type)).toEqual(['roundStarted', 'said']);
    expect(await store.log.at(id, [3, 4])).toEqual(page);
    const rows = await store.db.selectFrom('commits').select('format').orderBy('seq').execute();
    expect(rows.map(({ format }) => format)).toEqual([FORMAT, FORMAT, 1, FORMAT]);
  });

  it('refuses data from a newer version', async () => {
    const settings = await fresh();
    const { db, log } = await open(settings);
    await db
      .insertInto('commits')
      .values({ campaign_id: 'docks', seq: 1, command_id: 'a', at: 0, format: 99, body: '{}' })
      .execute();
    await expect(log.at('docks', [1])).rejects.toThrow(/newer version/);
    await sql`insert into kysely_migration values ('999-future', '2099-01-01')`.execute(db);
    await expect(openDatabase(settings)).rejects.toThrow(/newer version/);
  });
});

it('only the rows of a later format are indexed by it, which costs a move nothing', async () => {
  const { db } = await open(sqlite());
  const { rows } =
    await sql`explain query plan select format from commits where format > ${sql.lit(FORMAT)}`.execute(
      db,
    );
  expect(JSON.stringify(rows)).toContain('commits_by_format');
});

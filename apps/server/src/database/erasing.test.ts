import { execFileSync } from 'node:child_process';
import { sql } from 'kysely';
import { expect, inject, it, onTestFinished } from 'vitest';
import { sqlite } from '../testing/databases.ts';
import { freshDatabase } from '../testing/postgres.ts';
import { folderOf, programOn } from '../testing/serving.ts';
import { holdOpen } from '../testing/sqlite-faults.ts';
import { toRow } from '../storage/commit-log.ts';
import { openDatabase } from './open.ts';
import { storeOn } from '../storage/store.ts';

const NAMES = ['docks', 'trial', 'heist', 'feast'];

/** Tables that played at the same time, so that their rows share pages. */
async function playedOn(storage, names = NAMES) {
  const store = storeOn(await openDatabase(storage));
  onTestFinished(() => store.db.destroy());
  const rows = Array.from({ length: 4000 }, (_, seq) => {
    const name = names[(seq ** 2 % 101) % names.length];
    const text = `whisper of ${name}. `.repeat(seq % 97 ? 1 + ((seq * 7919) % 31) : 900);
    return toRow(name, { id: `c${seq}`, at: 0, seq, events: [['server', { text }]] });
  });
  await store.db.insertInto('commits').values(rows).execute();
  return store;
}

const remove = ({ db }, name) => db.deleteFrom('commits').where('campaign_id', '=', name).execute();
// From another process, because closing the file in this one would drop SQLite's locks on it.
const bytesIn = ({ DATA_DIR }) =>
  execFileSync('cat', ['riposte.db', 'riposte.db-wal'], { cwd: DATA_DIR, maxBuffer: 2 ** 28 });
const holds = (storage, name) => bytesIn(storage).includes(`whisper of ${name}`);

it.each([
  ['new', sqlite],
  ['made by 0.2.0', () => folderOf('0.2.0')],
])(
  'in a database that is %s, deleted words leave the disk and their room is given back',
  async (_, made) => {
    const storage = made();
    const store = await playedOn(storage);
    const rowsLeft = () =>
      store.db
        .selectFrom('commits')
        .selectAll()
        .where('campaign_id', 'not in', NAMES.slice(0, -1))
        .execute();
    const kept = await rowsLeft();
    await store.disk.erase();
    for (const name of NAMES.slice(0, -1)) {
      const before = bytesIn(storage).length;
      expect(holds(storage, name)).toBe(true);
      await remove(store, name);
      await store.disk.erase();
      await expect.poll(() => holds(storage, name)).toBe(false);
      expect(bytesIn(storage).length).toBeLessThan(before - 200_000);
    }
    expect(await rowsLeft()).toEqual(kept);
    expect((await sql`pragma integrity_check`.execute(store.db)).rows).toEqual([
      { integrity_check: 'ok' },
    ]);
  },
);

it('words that another program is still reading are erased once it has done', async () => {
  const storage = sqlite();
  const store = await playedOn(storage);
  const release = await holdOpen(storage.DATA_DIR, 'begin; select count(*) from commits');
  await remove(store, 'docks');
  await store.disk.erase();
  expect(holds(storage, 'docks')).toBe(true);
  await release();
  await expect.poll(() => holds(storage, 'docks'), { interval: 200 }).toBe(false);
});

it('words that were deleted and not yet erased, as after a kill, are erased at the next start', async () => {
  const storage = sqlite();
  const store = await playedOn(storage);
  await remove(store, 'trial');
  expect(holds(storage, 'trial')).toBe(true);
  await programOn(storage);
  await expect.poll(() => holds(storage, 'trial'), { interval: 100 }).toBe(false);
});

it.skipIf(!inject('postgresUrl'))(
  'Postgres is asked to clear deleted rows away at once',
  async () => {
    const { url, drop } = await freshDatabase(inject('postgresUrl'));
    onTestFinished(drop);
    const store = await playedOn({ DATABASE_URL: url }, ['docks']);
    await sql`alter table commits set (autovacuum_enabled = off)`.execute(store.db);
    await remove(store, 'docks');
    const size = sql`select pg_relation_size('commits')::int as bytes`;
    await store.disk.erase();
    await expect
      .poll(async () => (await size.execute(store.db)).rows, { interval: 100 })
      .toEqual([{ bytes: 0 }]);
  },
);

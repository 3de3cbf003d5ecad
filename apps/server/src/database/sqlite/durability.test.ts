import { copyFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, it, onTestFinished, vi } from 'vitest';
import { onBothDatabases, sqlite } from '../../testing/databases.ts';
import { narratorAt } from '../../testing/people.ts';
import { backAt, folderOf, programOn } from '../../testing/serving.ts';
import { reportSkipped } from '../../testing/skipping.ts';
import { canFillDisk, fillDisk, holdOpen } from '../../testing/sqlite-faults.ts';
import { migrations } from '../migrations.ts';
import { openDatabase } from '../open.ts';

if (!canFillDisk) reportSkipped('tests of a full disk', 'Install prlimit (util-linux).');

async function open(storage) {
  const db = await openDatabase(storage);
  onTestFinished(() => db.destroy());
  return db;
}

const addUser = (db, id) =>
  db.insertInto('users').values({ id, created_at: 0 }).returning('id').execute();
const usersIn = async (db) =>
  (await db.selectFrom('users').select('id').orderBy('id').execute()).map(({ id }) => id);

/** Makes a move that must wait, lets it through, makes six more, and finds them all after a kill. */
async function playsOnAfter(obstruct, cause) {
  const storage = sqlite();
  const program = await programOn(storage);
  const narrator = await narratorAt(program.home);
  const { seq } = narrator.view;
  const clear = await obstruct(program, storage);
  const waiting = narrator.does({ type: 'say', text: 'Meanwhile' });
  await expect.poll(() => narrator.client.status).not.toBe('live');
  expect((await narrator.api.dashboard()).campaigns).toHaveLength(1);
  expect(narrator.view.seq).toBe(seq);
  await clear();
  await waiting;
  for (let count = 0; count < 6; count++) await narrator.does({ type: 'say', text: 'After' });
  await program.kill();
  expect((await backAt((await programOn(storage)).home, narrator)).view.seq).toBe(seq + 7);
  expect(program.said.match(/Moves can[^"]*/g)).toEqual([
    expect.stringMatching(cause),
    'Moves can be saved again.',
  ]);
}

it('keeps every move that it answers after another program has held the write lock', () =>
  playsOnAfter((_, { DATA_DIR }) => holdOpen(DATA_DIR), /another program has locked/));

it.skipIf(!canFillDisk)('keeps every move that it answers after the disk has been full', () =>
  playsOnAfter((program) => fillDisk(program), /disk/),
);

it('reads while writes wait for a lock, and then stores them in order', async () => {
  const storage = sqlite();
  const db = await open(storage);
  // However slow this machine is, the writes do not give up.
  const now = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  onTestFinished(() => now.mockRestore());
  const release = await holdOpen(storage.DATA_DIR);
  const writes = Promise.all([
    addUser(db, 'ada'),
    db.transaction().execute((db) => db.updateTable('users').set({ id: 'bo' }).execute()),
    sql`update users set id = id || '!'`.execute(db),
  ]);
  expect(await usersIn(db)).toEqual([]);
  await release();
  await writes;
  expect(await usersIn(await open(storage))).toEqual(['bo!']);
});

it.each([
  [
    'runs out of room',
    'pragma max_page_count = 1',
    sql`insert into users (id, created_at) values (zeroblob(999999), 0) returning id`,
  ],
  [
    'fails to commit',
    'pragma defer_foreign_keys = on',
    sql`insert into sessions (id, user_id, expires_at) values ('s', 'nobody', 0) returning id`,
  ],
])('a write that %s is refused, and the next is stored', async (_, setting, failing) => {
  const storage = sqlite();
  const db = await open(storage);
  await sql.raw(setting).execute(db);
  await expect(failing.execute(db)).rejects.toThrow(/full|FOREIGN KEY/);
  await addUser(db, 'ada');
  const other = await open(storage);
  expect(await usersIn(other)).toEqual(['ada']);
  expect(await other.selectFrom('sessions').selectAll().execute()).toEqual([]);
});

onBothDatabases('a transaction that the database has given up', (fresh) => {
  it('fails whole, even if its failure was passed over', async () => {
    const storage = await fresh();
    const db = await open(storage);
    const again = storage.DATABASE_URL
      ? sql`insert into users (id, created_at) values ('ada', 0)`
      : sql`insert or rollback into users (id, created_at) values ('ada', 0)`;
    const transaction = db.transaction().execute(async (db) => {
      await addUser(db, 'ada');
      await again.execute(db).catch(() => {});
      await addUser(db, 'bo').catch(() => {});
    });
    await expect(transaction).rejects.toThrow();
    expect(await usersIn(db)).toEqual([]);
  });
});

it.each(['SIGTERM', 'SIGINT', 'SIGHUP'])(
  'after %s, riposte.db alone holds the campaign',
  async (signal) => {
    const [storage, elsewhere] = [sqlite(), sqlite()];
    const program = await programOn(storage);
    const narrator = await narratorAt(program.home);
    const { seq } = await narrator.does({ type: 'say', text: 'Good night' });
    // Twice, as it comes from both the terminal and npm.
    const repeating = setInterval(() => program.child.kill(signal), 1);
    await program.kill(signal).finally(() => clearInterval(repeating));
    const [from, to] = [storage, elsewhere].map(({ DATA_DIR }) => join(DATA_DIR, 'riposte.db'));
    copyFileSync(from, to);
    const commits = await (await open(elsewhere)).selectFrom('commits').select('seq').execute();
    expect(commits).toHaveLength(seq);
    expect(statSync(from).mode & 0o777).toBe(0o600);
  },
);

it('asks the drive itself to flush, which macOS does only when told', async () => {
  const db = await open(sqlite());
  for (const [name, value] of Object.entries({
    fullfsync: 1,
    checkpoint_fullfsync: 1,
    synchronous: 2,
  }))
    expect((await sql.raw(`pragma ${name}`).execute(db)).rows).toEqual([{ [name]: value }]);
});

it('an upgrade that fails half way can be tried again', async () => {
  const storage = folderOf('0.2.0');
  const migration = Object.values(migrations).at(-1);
  const { up } = migration;
  vi.spyOn(migration, 'up').mockImplementationOnce(async (db) => {
    await up(db);
    throw new Error('the power failed');
  });
  await expect(openDatabase(storage)).rejects.toThrow('the power failed');
  expect(await usersIn(await open(storage))).not.toEqual([]);
});

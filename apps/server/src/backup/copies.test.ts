import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import Sqlite from 'libsql';
import { Api } from '@riposte/protocol';
import { expect, it, onTestFinished } from 'vitest';
import { openDatabase } from '../database/open.ts';
import { LOW_BYTES } from '../database/sqlite/disk.ts';
import { riposte } from '../testing/command-line.ts';
import { sqlite } from '../testing/databases.ts';
import { markdownOf } from '../testing/files.ts';
import { narratorAt, playerOf, serverWith } from '../testing/people.ts';
import { backAt, folderOf, programOn } from '../testing/serving.ts';
import { copiesIn, DAY_MS, HOUR_MS, surplusOf } from './copies.ts';
import { CopyScheduler } from './scheduler.ts';

const pathOf = ({ DATA_DIR }, { name }) => join(DATA_DIR, 'backups', name);
const anyHolds = (storage, words) =>
  copiesIn(storage.DATA_DIR).some((copy) => readFileSync(pathOf(storage, copy)).includes(words));

async function kept(storage = sqlite(), freeBytes = () => Infinity) {
  const server = await serverWith(storage);
  const narrator = await narratorAt(server.home);
  const scheduler = new CopyScheduler(server.services.store.db, storage.DATA_DIR, freeBytes);
  const start = Math.floor(Date.now() / 1000) * 1000;
  /** Looks so long after the start, and resolves to how long after it each copy was made. */
  const after = async (ms) => {
    await scheduler.look(start + ms);
    return copiesIn(storage.DATA_DIR).map(({ at }) => at - start);
  };
  return { ...server, storage, narrator, after };
}

/** A server that is slow to take its first look may find the test's campaign half set up, and copy that. */
const dropEarlyCopies = ({ DATA_DIR }) =>
  rmSync(join(DATA_DIR, 'backups'), { recursive: true, force: true });

it('a killed server has left a copy, and riposte rewind goes back to it and forth again', async () => {
  const storage = sqlite();
  let program = await programOn(storage);
  let narrator = await narratorAt(program.home);
  const restart = async () => {
    await program.kill();
    program = await programOn(storage);
    narrator = await backAt(program.home, narrator);
  };
  await narrator.does({ type: 'say', text: 'Last week' });
  await program.kill();
  dropEarlyCopies(storage);
  await restart();
  await expect.poll(() => copiesIn(storage.DATA_DIR)).toHaveLength(1);
  const [copy] = copiesIn(storage.DATA_DIR);
  const modeOf = (path) => statSync(path).mode & 0o777;
  expect([modeOf(pathOf(storage, copy)), modeOf(join(storage.DATA_DIR, 'backups'))]).toEqual([
    0o600, 0o700,
  ]);
  await narrator.does({ type: 'say', text: 'Tonight' });
  const { hash } = narrator.view.seal;

  expect((await riposte(storage, 'rewind')).stdout).toContain(`riposte rewind ${copy.name}`);
  expect((await riposte(storage, 'rewind', copy.name)).stderr).toContain('Stop Riposte first');
  await program.kill();
  const { stdout } = await riposte(storage, 'rewind', copy.name);
  await restart();
  expect((await markdownOf(narrator)).match(/Last week|Tonight/g)).toEqual(['Last week']);
  expect(narrator.view.seal.hash).not.toBe(hash);

  await program.kill();
  await riposte(storage, 'rewind', /To undo this: riposte rewind (.*)/.exec(stdout)[1]);
  await restart();
  expect((await markdownOf(narrator)).match(/Last week|Tonight/g)).toEqual([
    'Last week',
    'Tonight',
  ]);
});

it('going back lets in nobody who was shut out since, and keeps out nobody who is in', async () => {
  const storage = sqlite();
  const first = await programOn(storage);
  const narrator = await narratorAt(first.home);
  const ada = { name: 'Ada', password: 'correct horse' };
  await narrator.api.openAccount(ada);
  const [wren, pip, lost] = [
    await playerOf(narrator, 'Wren'),
    await playerOf(narrator, 'Pip'),
    new Api(first.home),
  ];
  await lost.signIn(ada);
  const oldKey = await wren.api.makeSeatKey();
  const { token } = await narrator.api.invite(narrator.campaign);
  await first.kill();
  dropEarlyCopies(storage);

  const second = await programOn(storage);
  await expect.poll(() => copiesIn(storage.DATA_DIR)).toHaveLength(1);
  const later = await backAt(second.home, narrator);
  await later.does({ type: 'removeSeat', seat: pip.seat });
  await later.api.replaceInvite(later.campaign);
  await later.api.changePassword(ada.password, 'battery staple');
  const newKey = await new Api(second.home, wren.api.cookie).makeSeatKey();
  await second.kill();

  const { stdout } = await riposte(storage, 'rewind', copiesIn(storage.DATA_DIR)[0].name);
  expect(stdout).not.toContain('Passwords');
  const { home } = await programOn(storage);
  const statusOf = (request) =>
    request.then(
      () => 200,
      ({ status }) => status,
    );
  const notesFor = ({ cookie }) => statusOf(new Api(home, cookie).section(later.campaign, 'notes'));
  expect(await Promise.all([later.api, wren.api, pip.api, lost].map(notesFor))).toEqual([
    200, 200, 403, 403,
  ]);
  const keyFor = ({ key }) => statusOf(new Api(home).useSeatKey({ key }));
  expect(await Promise.all([oldKey, newKey].map(keyFor))).toEqual([403, 200]);
  expect([
    await statusOf(new Api(home).signIn(ada)),
    await statusOf(new Api(home).invitation(token)),
  ]).toEqual([403, 404]);
  expect((await backAt(home, later)).view.campaign.seats).toHaveProperty(pip.seat);
});

it('a ruined database is refused with the way back, which works, though not to a ruined copy', async () => {
  const { storage, after, close, narrator } = await kept();
  await after(0);
  await after(DAY_MS);
  await close();
  const [good, bad] = copiesIn(storage.DATA_DIR);
  // A new folder, since this process has not let go of the files in the old one.
  const ruined = sqlite();
  cpSync(join(storage.DATA_DIR, 'backups'), join(ruined.DATA_DIR, 'backups'), { recursive: true });
  for (const path of [join(ruined.DATA_DIR, 'riposte.db'), pathOf(ruined, bad)])
    writeFileSync(path, 'ruin'.repeat(9999));
  expect((await riposte(ruined)).stderr).toContain('run riposte rewind');
  expect((await riposte(ruined, 'rewind', bad.name)).stderr).toContain('Nothing was changed');
  expect((await riposte(ruined, 'rewind', good.name)).code).toBe(0);
  expect((await backAt((await serverWith(ruined)).home, narrator)).view).toEqual(narrator.view);
});

it('copies are hourly during play and otherwise daily, however often the server starts', async () => {
  const { after } = await kept();
  const first = -10 * HOUR_MS;
  for (const minutes of [0, 1, 2, 59])
    expect(await after(first + minutes * 60_000)).toEqual([first]);
  expect(await after(first + HOUR_MS)).toEqual([first, first + HOUR_MS]);
  expect((await after(HOUR_MS)).at(-1)).toBe(HOUR_MS);
  expect((await after(DAY_MS)).at(-1)).toBe(HOUR_MS);
  expect((await after(DAY_MS + HOUR_MS)).at(-1)).toBe(DAY_MS + HOUR_MS);
});

it.each([
  ['a laptop that runs one evening a week', (hour) => hour % (7 * 24) < 5],
  ['a server that never stops', () => true],
])('%s keeps at most six copies, one of them two weeks old', (_, isOn) => {
  let copies = [];
  for (let hour = 0; hour < 100 * 24; hour++) {
    if (!isOn(hour)) continue;
    const now = hour * HOUR_MS;
    copies.push({ at: now });
    const surplus = surplusOf(copies, now);
    copies = copies.filter((copy) => !surplus.includes(copy));
    expect([copies.length <= 6, copies.at(-1).at]).toEqual([true, now]);
    expect(copies[0].at).toBeLessThanOrEqual(Math.max(0, now - 14 * DAY_MS));
  }
});

it.each([
  ['the only campaign', false],
  ['one of two campaigns', true],
])('%s, once deleted, stays in a copy for 30 days and no longer', async (_, hasOther) => {
  const { storage, home, narrator, after } = await kept();
  if (hasOther) await narratorAt(home);
  await narrator.does({ type: 'say', text: 'The butler did it' });
  await after(0);
  await narrator.api.deleteCampaign(narrator.campaign);
  await after(29 * DAY_MS);
  expect(anyHolds(storage, 'butler')).toBe(true);
  await after(30 * DAY_MS);
  expect(anyHolds(storage, 'butler')).toBe(false);
});

it('a damaged database pushes out no copy, however old, even if it shows no campaign', async () => {
  const { after, services } = await kept();
  await after(0);
  await sql`update sqlite_dbpage set data = zeroblob(4096)
    where pgno = (select rootpage from sqlite_schema where name = 'saved')`.execute(
    services.store.db,
  );
  expect(await after(90 * DAY_MS)).toEqual([0]);
  await sql`update campaigns set ends_at = 9e12`.execute(services.store.db);
  expect(await after(90 * DAY_MS)).toEqual([0]);
});

it('a new database, in place of one that was lost, pushes out no copy of that one', async () => {
  const lost = await kept();
  await lost.after(0);
  const storage = sqlite();
  cpSync(join(lost.storage.DATA_DIR, 'backups'), join(storage.DATA_DIR, 'backups'), {
    recursive: true,
  });
  const { after } = await kept(storage);
  for (const days of [40, 80]) await after(days * DAY_MS);
  expect(copiesIn(storage.DATA_DIR)).toEqual([
    ...copiesIn(lost.storage.DATA_DIR),
    expect.anything(),
  ]);
});

it('short of room, the oldest copy makes way, but the disk is never filled nor the last copy lost', async () => {
  const storage = sqlite();
  let room = Infinity;
  const taken = () =>
    copiesIn(storage.DATA_DIR).reduce((sum, copy) => sum + statSync(pathOf(storage, copy)).size, 0);
  const { after } = await kept(storage, () => LOW_BYTES + room - taken());
  for (const days of [0, 7]) await after(days * DAY_MS);
  room = 1.25 * taken();
  expect(await after(14 * DAY_MS)).toEqual([7 * DAY_MS, 14 * DAY_MS]);
  room = 0;
  expect(await after(60 * DAY_MS)).toEqual([7 * DAY_MS, 14 * DAY_MS]);
});

it("clears away what a kill left half written, and none of the host's files", async () => {
  const { storage, after } = await kept();
  await after(0);
  const [{ name }] = copiesIn(storage.DATA_DIR);
  for (const other of [`${name}.123.partial`, 'mine.db'])
    writeFileSync(pathOf(storage, { name: other }), '');
  await after(0);
  expect(readdirSync(join(storage.DATA_DIR, 'backups')).sort()).toEqual([name, 'mine.db']);
});

it('an upgrade first makes a copy that the old version can open, and keeps it for 30 days', async () => {
  const storage = folderOf('0.2.0');
  const db = await openDatabase(storage);
  onTestFinished(() => db.destroy());
  const [copy] = copiesIn(storage.DATA_DIR);
  const read = (query) => new Sqlite(pathOf(storage, copy)).prepare(query).all();
  expect(read('select name from kysely_migration')).toEqual([{ name: '001-campaigns' }]);
  expect(read('select id from campaigns order by id')).toEqual(
    await db.selectFrom('campaigns').select('id').orderBy('id').execute(),
  );
  const scheduler = new CopyScheduler(db, storage.DATA_DIR, () => Infinity);
  for (const days of [1, 8, 15, 22, 29]) await scheduler.look(copy.at + days * DAY_MS);
  expect(existsSync(pathOf(storage, copy))).toBe(true);
  await scheduler.look(copy.at + 31 * DAY_MS);
  expect(existsSync(pathOf(storage, copy))).toBe(false);
});

it('nothing is upgraded unless the copy could be made', async () => {
  const storage = folderOf('0.2.0');
  writeFileSync(join(storage.DATA_DIR, 'backups'), '');
  await expect(openDatabase(storage)).rejects.toThrow(/must be copied before it is upgraded/);
  rmSync(join(storage.DATA_DIR, 'backups'));
  await (await openDatabase(storage)).destroy();
  expect(copiesIn(storage.DATA_DIR)).toMatchObject([{ occasion: 'before-upgrade' }]);
});

import { copyFileSync, cpSync, rmSync, utimesSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, inject, it, onTestFinished } from 'vitest';
import { openDatabase } from '../database/open.ts';
import { riposte, scratchFile } from '../testing/command-line.ts';
import { onBothDatabases, sqlite } from '../testing/databases.ts';
import { exportOf, markdownOf } from '../testing/files.ts';
import { narratorAt, serverWith } from '../testing/people.ts';
import { freshDatabase } from '../testing/postgres.ts';
import { backAt, folderOf, programOn } from '../testing/serving.ts';
import { checkpoint } from '../testing/sqlite-faults.ts';
import { renewKeysIfCopied } from './new-keys.ts';

const fileIn = ({ DATA_DIR }, name = 'riposte.db') => join(DATA_DIR, name);

async function keyOfARoll(person) {
  const { seq } = await person.does({ type: 'rollNotation', notation: 'd20' });
  const { events } = person.heard.find((heard) => heard.events && heard.seq === seq);
  return events.find(([, { type }]) => type === 'diceDrawn')[1].key;
}

onBothDatabases('an ordinary restart', (fresh) => {
  it('adds no commit, whether after a stop or a kill', async () => {
    const storage = await fresh();
    let program = await programOn(storage);
    let narrator = await narratorAt(program.home);
    for (const signal of ['SIGKILL', 'SIGTERM']) {
      const { seq } = await narrator.does({ type: 'rollNotation', notation: 'd20' });
      await program.kill(signal);
      program = await programOn(storage);
      narrator = await backAt(program.home, narrator);
      expect(narrator.view.seq).toBe(seq);
    }
  });
});

const WAYS_BACK = {
  'the file alone, over the old one'(copy, storage) {
    for (const name of ['riposte.db-wal', 'riposte.db-shm']) rmSync(fileIn(storage, name));
    copyFileSync(fileIn(copy), fileIn(storage));
    return storage;
  },
  'the whole folder, over the old one'(copy, storage) {
    cpSync(copy.DATA_DIR, storage.DATA_DIR, { recursive: true });
    return storage;
  },
  async 'only the files that differ, with their dates'(copy, storage) {
    const filter = (path) => !path.endsWith('.place');
    // With a filter, Node 22's cpSync refuses to overwrite.
    await cp(copy.DATA_DIR, storage.DATA_DIR, { recursive: true, filter });
    utimesSync(fileIn(storage, 'riposte.count'), 1e9, 1e9);
    return storage;
  },
  'the whole folder, in another place': (copy) => copy,
};

it.each(Object.keys(WAYS_BACK))('a copy that is put back uses no key again: %s', async (way) => {
  const [storage, copy] = [sqlite(), sqlite()];
  const program = await programOn(storage);
  const narrator = await narratorAt(program.home);
  // Taken in the middle of a run, one roll before a kill.
  // In another process, since a handle here would outlive its closing, and move the old log into the file.
  await expect.poll(() => checkpoint(storage.DATA_DIR).busy).toBe(0);
  cpSync(storage.DATA_DIR, copy.DATA_DIR, { recursive: true });
  const seen = await keyOfARoll(narrator);
  await program.kill();

  const back = await WAYS_BACK[way](copy, storage);
  await (await programOn(back)).kill();
  const again = await backAt((await programOn(back)).home, narrator);
  expect(await keyOfARoll(again)).not.toBe(seen);
  expect((await markdownOf(again)).match(/goes on from a backup/g)).toHaveLength(1);
  expect(await riposte({}, 'verify', scratchFile(await exportOf(again)))).toMatchObject({
    code: 0,
  });
});

it('an upgrade is not taken for a copy, but putting the old file back is', async () => {
  const [storage, again] = [folderOf('0.2.0'), folderOf('0.2.0')];
  const [db, older] = [await openDatabase(storage), await openDatabase(again)];
  onTestFinished(() => Promise.all([db.destroy(), older.destroy()]));
  expect(await renewKeysIfCopied(db)).toBe(0);
  await db.insertInto('users').values({ id: 'ada', created_at: 0 }).execute();
  copyFileSync(fileIn(storage, 'riposte.count'), fileIn(again, 'riposte.count'));
  expect(await renewKeysIfCopied(older)).toBeGreaterThan(0);
});

describe.skipIf(!inject('postgresUrl'))('a copy of a Postgres database', () => {
  it('gets new keys once, however many processes start on it, and loses its one-time links', async () => {
    const original = await freshDatabase(inject('postgresUrl'));
    onTestFinished(original.drop);
    const { home, services, close } = await serverWith({ DATABASE_URL: original.url });
    const narrator = await narratorAt(home);
    await services.store.invites.issueLink(narrator.campaign, narrator.seat);
    expect(await renewKeysIfCopied(services.store.db)).toBe(0);
    await close();

    const copy = await freshDatabase(inject('postgresUrl'), original.url);
    onTestFinished(copy.drop);
    const servers = [
      await serverWith({ DATABASE_URL: copy.url }),
      await serverWith({ DATABASE_URL: copy.url }),
    ];
    const dbs = servers.map(({ services }) => services.store.db);
    expect((await Promise.all(dbs.map(renewKeysIfCopied))).sort()).toEqual([0, 1]);
    const { view } = await backAt(servers[0].home, narrator);
    expect([view.seq, view.seal.hash === narrator.view.seal.hash]).toEqual([
      narrator.view.seq + 1,
      false,
    ]);
    expect(await dbs[0].selectFrom('links').selectAll().execute()).toEqual([]);
  });
});

import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Api } from '@riposte/protocol';
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { verifyCampaignFile } from '../files/verify.ts';
import { openDatabase } from '../database/open.ts';
import { riposte, scratchFile } from '../testing/command-line.ts';
import { onBothDatabases, sqlite } from '../testing/databases.ts';
import { playOf, upToBids } from '../testing/duel.ts';
import { exportOf, markdownOf, pictureFrom } from '../testing/files.ts';
import { narratorAt, Person, serverWith } from '../testing/people.ts';
import { backUp } from './back-up.ts';
import { checkBackup, isEmpty, restoreInto } from './restore.ts';

const OK = { code: 0, stderr: '' };
const back = (home, { api, campaign }) => new Person(new Api(home, api.cookie), campaign).live();

async function backupOfOneCampaign() {
  const [{ home, services }, path] = [await serverWith(), scratchFile()];
  await narratorAt(home);
  await backUp(services.store.db, path);
  return readFileSync(path, 'utf8');
}

onBothDatabases('a backup', (fresh) => {
  it('goes there from SQLite and back while serving, and a sealed bid plays on with new keys', async () => {
    const [first, second, third] = [sqlite(), await fresh(), sqlite()];
    const [out, home] = [scratchFile(), scratchFile()];
    const original = await serverWith(first);
    const { narrator, wren } = await upToBids(original.home);
    const picture = await pictureFrom(narrator);
    await narrator.does({ type: 'startScene', title: 'The docks', picture });
    await narrator.does({ type: 'say', text: 'Ünï 🎲 "one"\u2028two\nthree' });
    await wren.api.openAccount({ name: 'Wren', password: 'correct horse battery' });
    await wren.answers('bid', { type: 'sealBid', amount: 7 });

    expect(await riposte(first, 'backup', out)).toMatchObject(OK);
    expect(await riposte(second, 'restore', out)).toMatchObject(OK);
    expect(await riposte(second, 'backup', home)).toMatchObject(OK);
    expect(await riposte(third, 'restore', home)).toMatchObject(OK);
    const [before, after] = [out, home].map((path) =>
      readFileSync(path, 'utf8').split('\n').slice(1, -2),
    );
    expect(after.filter((line) => !line.includes('restored')).sort()).toEqual(before.sort());
    expect(before.join()).not.toContain(
      await original.services.store.campaigns.diceSecretOf(wren.campaign),
    );
    expect(statSync(out).mode & 0o777).toBe(0o600);

    const restored = await serverWith(third);
    const host = await back(restored.home, narrator);
    expect(host.view.seal.hash).not.toBe(wren.view.seal.hash);
    expect(await markdownOf(host)).toContain('goes on from a backup');
    await host.answers('bid', { type: 'sealBid', amount: 0 });
    expect(playOf(host).fight.chain.contests[0].contester.bid).toBe(7);
    await host.does({ type: 'rollNotation', notation: 'd20' });
    expect(await verifyCampaignFile(Buffer.from(await exportOf(host)))).toMatchObject({
      counts: { checked: host.view.draws },
      faults: [],
      newSecrets: 2,
    });
    const pictureOn = ({ services }) => services.store.pictures.get(host.campaign, picture);
    expect(await pictureOn(restored)).toEqual(await pictureOn(original));
    await new Api(restored.home).signIn({ name: 'Wren', password: 'correct horse battery' });
  });

  it('is of one moment, however much is written meanwhile', async () => {
    const [storage, path] = [await fresh(), scratchFile()];
    const { home, services } = await serverWith(storage);
    const { campaign } = await narratorAt(home);
    const say = (seq) =>
      services.store.log.append(campaign, { id: `c${seq}`, at: 0, seq, events: [] });
    await Promise.all(Array.from({ length: 2498 }, (_, index) => say(index + 3)));

    // One more commit is stored after each of the backup's reads.
    let seq = 2500;
    const db = await openDatabase(storage);
    const meddling = db.withPlugin({
      transformQuery: ({ node }) => node,
      transformResult: async ({ result }) => (await say(++seq), result),
    });
    await backUp(meddling, path).finally(() => db.destroy());
    expect(seq).toBeGreaterThan(2505);
    expect((await checkBackup(path)).get(campaign).seq).toBe(2500);
  });

  it('leaves nothing behind when restoring fails part of the way', async () => {
    const text = await backupOfOneCampaign();
    const heads = await checkBackup(scratchFile(text));
    const { db } = (await serverWith(await fresh())).services.store;
    await expect(restoreInto(db, scratchFile(text.slice(0, -20)), heads)).rejects.toThrow(
      /damaged/,
    );
    expect(await isEmpty(db)).toBe(true);
  });
});

it('leaves out a campaign that is half imported or half deleted, even one with no commits', async () => {
  const [{ home, services }, path] = [await serverWith(), scratchFile()];
  const [whole, unfinished] = [await narratorAt(home), await narratorAt(home)];
  const { db } = services.store;
  await pictureFrom(unfinished);
  await sql`update campaigns set ends_at = 9e12 where id = ${unfinished.campaign}`.execute(db);
  await db.deleteFrom('commits').where('campaign_id', '=', unfinished.campaign).execute();
  expect(await backUp(db, path)).toBe(1);
  expect(readFileSync(path, 'utf8')).not.toContain(unfinished.campaign);
  const { store } = (await serverWith()).services;
  await restoreInto(store.db, path, await checkBackup(path));
  expect(await store.campaigns.all()).toMatchObject([{ id: whole.campaign }]);
});

it('never overwrites a file or a database, and does not back up the wrong place', async () => {
  const [storage, text] = [sqlite(), await backupOfOneCampaign()];
  const path = scratchFile(text);
  const failure = (words) => ({ code: 1, stdout: '', stderr: expect.stringContaining(words) });
  expect(await riposte(storage, 'backup', scratchFile())).toEqual(failure('nothing to back up'));
  const { home, services } = await serverWith(storage);
  const { campaign } = await narratorAt(home);
  expect(await riposte(storage, 'backup', path)).toEqual(failure('already exists'));
  expect(await riposte(storage, 'restore', path)).toEqual(failure('never overwrites'));
  expect(readFileSync(path, 'utf8')).toBe(text);
  expect(await services.store.campaigns.all()).toMatchObject([{ id: campaign }]);
});

it('refuses a damaged or newer backup with the cause, before opening any database', async () => {
  const text = await backupOfOneCampaign();
  for (const [content, cause] of [
    ['', /not a Riposte backup/],
    ['{"format":"riposte-campaign","version":1,', /use Import/],
    [text.replace(/.*\n$/, ''), /cut short/],
    [text.slice(0, 120), /line 2 cannot be read/],
    [text.replace('Salt', 'Sand'), /changed since/],
    [text + text, /after its end/],
    [text.replace(/"format":\d+/, '"format":99'), /newer version/],
  ])
    await expect(checkBackup(scratchFile(content))).rejects.toThrow(cause);
  expect((await checkBackup(scratchFile(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n`))).size).toBe(
    1,
  );

  const DATA_DIR = scratchFile();
  const newer = scratchFile(text.replace(/"version":\d+/, '"version":99'));
  expect((await riposte({ DATA_DIR }, 'restore', newer)).stderr).toMatch(/newer version/);
  expect(existsSync(DATA_DIR)).toBe(false);
});

it.each([
  ['schema', sql`insert into kysely_migration values ('999-future', '2099-01-01')`],
  ['commit', sql`update commits set format = 99 where seq = 2`],
])('refuses to serve a database with a newer %s, and changes no byte of it', async (_, change) => {
  const storage = sqlite();
  await riposte(storage, 'restore', scratchFile(await backupOfOneCampaign()));
  const db = await openDatabase(storage);
  await change.execute(db);
  await sql`pragma wal_checkpoint(truncate)`.execute(db);
  await db.destroy();
  const bytes = () =>
    Buffer.concat(
      readdirSync(storage.DATA_DIR)
        .filter((name) => !name.endsWith('-shm'))
        .map((name) => readFileSync(join(storage.DATA_DIR, name))),
    );
  const before = bytes();
  expect(await riposte({ ...storage, PORT: '0' })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('newer version'),
  });
  expect(bytes().equals(before)).toBe(true);
});

import { Api } from '@riposte/protocol';
import { beforeEach, expect, it } from 'vitest';
import { backUp } from '../backup/back-up.ts';
import { checkBackup, restoreInto } from '../backup/restore.ts';
import { strictKey } from '../storage/account-keys.ts';
import { scratchFile } from '../testing/command-line.ts';
import { onBothDatabases } from '../testing/databases.ts';
import { cheapenPasswords } from '../testing/passwords.ts';
import { serverWith } from '../testing/people.ts';
import { hashPassword } from './passwords.ts';

beforeEach(cheapenPasswords);

const password = 'correct horse';

/** As 0.2.0 stored them, oldest first. Each user's id is their name. */
async function withOldAccounts(storage) {
  const server = await serverWith(storage);
  const { db } = server.services.store;
  const hash = await hashPassword(password);
  for (const [created_at, name] of ['O’Brien', "O'Brien", 'Zoë', 'Zoé', 'Straße'].entries()) {
    await db.insertInto('users').values({ id: name, created_at }).execute();
    const account = { user_id: name, name, name_key: strictKey(name), password: hash };
    await db.insertInto('accounts').values(account).execute();
  }
  return server;
}

async function expectAllToSignIn({ home, services }) {
  const typed = ['o’brien', "O'Brien", 'Zoë', 'ZOÉ', 'zoe', 'strasse'];
  expect(
    await Promise.all(typed.map((name) => services.accounts.userWith(name, password))),
  ).toEqual(['O’Brien', "O'Brien", 'Zoë', 'Zoé', 'Zoë', 'Straße']);
  await expect(new Api(home).openAccount({ name: 'Strasse', password })).rejects.toThrow(/taken/);
}

it('signs in with a name as any keyboard types it, and gives it to nobody else', async () => {
  const { home } = await serverWith();
  await new Api(home).openAccount({ name: 'O’Brien', password });
  const phone = new Api(home);
  await phone.signIn({ name: "o'brien ", password });
  expect(JSON.stringify(await phone.dashboard())).toContain('O’Brien');
  await expect(new Api(home).openAccount({ name: "O'Brien", password })).rejects.toThrow(/taken/);
});

onBothDatabases('accounts of 0.2.0, some of whose names now fold alike,', (fresh) => {
  it('each sign in after an upgrade', async () => {
    const storage = await fresh();
    const old = await withOldAccounts(storage);
    await old.services.store.db
      .deleteFrom('kysely_migration')
      .where('name', '>=', '004-folded-names')
      .execute();
    await old.services.store.db.schema.alterTable('pictures').dropColumn('light').execute();
    for (const table of ['deliveries', 'webhooks', 'push_devices', 'push_keys', 'posts'])
      await old.services.store.db.schema.dropTable(table).execute();
    await old.services.store.db.schema.dropIndex('users_by_seat_key').execute();
    await old.services.store.db.schema.alterTable('users').dropColumn('seat_key').execute();
    await old.close();
    await expectAllToSignIn(await serverWith(storage));
  });

  it('each sign in from a backup', async () => {
    const path = scratchFile();
    await backUp((await withOldAccounts({})).services.store.db, path);
    const server = await serverWith(await fresh());
    await restoreInto(server.services.store.db, path, await checkBackup(path));
    await expectAllToSignIn(server);
  });
});

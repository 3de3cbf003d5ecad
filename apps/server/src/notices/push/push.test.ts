import { join } from 'node:path';
import { Api } from '@riposte/protocol';
import { beforeEach, expect, it } from 'vitest';
import { carryAccess } from '../../backup/access.ts';
import { backUp } from '../../backup/back-up.ts';
import { copyFile } from '../../backup/copying.ts';
import { checkBackup, restoreInto } from '../../backup/restore.ts';
import { DATABASE_FILE } from '../../database/sqlite/file.ts';
import { scratchFile } from '../../testing/command-line.ts';
import { onBothDatabases, sqlite } from '../../testing/databases.ts';
import { upToBids } from '../../testing/duel.ts';
import { worldOf } from '../../testing/notices/world.ts';
import { cheapenPasswords } from '../../testing/passwords.ts';
import { narratorAt, playerOf } from '../../testing/people.ts';
import { backAt } from '../../testing/serving.ts';
import { afterQuiet } from './quiet.ts';

beforeEach(cheapenPasswords);

const HOUR = 3600;
const WHISPER = 'A whisper for you, from Narrator.';

/** Wren has turned notifications on, and closed the table. */
async function wrenAway(world, ...quiet) {
  const narrator = await narratorAt(world.server.home);
  const wren = await playerOf(narrator, 'Wren');
  const [phone, { seat }] = [await world.phoneOf(wren, ...quiet), wren];
  wren.client.close();
  const table = world.server.services.tables.get({ id: narrator.campaign, system: 'contests' });
  await expect.poll(() => table.room.everyone).not.toContain(seat);
  const say = async (text, to?) => (await narrator.does({ type: 'say', text, to })).seq;
  return { narrator, wren, seat, phone, say };
}

onBothDatabases('a push', (fresh) => {
  it('is sent once, by whichever process finds it, and not again after a restart', async () => {
    const storage = await fresh();
    const world = await worldOf(storage);
    const { narrator, seat, phone, say } = await wrenAway(world);
    await say('MARKER in the dark', [seat]);
    await world.pass();
    expect(phone.notices).toEqual([
      expect.objectContaining({
        title: 'Salt and Lantern',
        body: WHISPER,
        path: `t/${narrator.campaign}`,
      }),
    ]);
    expect(JSON.stringify(phone.notices.splice(0))).not.toContain('MARKER');

    await say('To the mast, @Wren!');
    await world.server.close();
    await world.start();
    if (storage.DATABASE_URL) await world.start();
    for (const seconds of [30, 0, HOUR]) await world.pass(seconds);
    expect(phone.news()).toEqual(['Narrator: To the mast, @Wren!']);
  });
});

it('an open tab delays a move and does not silence it, and one that is made in time is not sent', async () => {
  const world = await worldOf();
  const { narrator, wren, bram } = await upToBids(world.server.home);
  const phones = await Promise.all([wren, narrator, bram].map((one) => world.phoneOf(one)));
  await bram.does({ type: 'say', text: 'Well?' });
  await world.pass();
  await narrator.answers('bid', { type: 'sealBid', amount: 1 });
  await world.pass(29);
  expect(world.calls).toEqual([]);
  await world.pass(1);
  await bram.does({ type: 'say', text: 'Still here' });
  await world.pass(HOUR);
  expect(phones.map((phone) => phone.news())).toEqual([
    ['Your move. Waiting for Wren to bid.'],
    [],
    [],
  ]);
});

it("tells nobody of another's whisper, of their own words, or of what came before they asked", async () => {
  const world = await worldOf();
  const { narrator, seat, phone, say } = await wrenAway(world);
  const bram = await playerOf(narrator, 'Bram');
  await say('Hello, @Bram');
  await world.pass(1);
  const others = [await world.phoneOf(bram), await world.phoneOf(narrator)];
  await say('Do not trust @Bram, says @Narrator', [seat]);
  await say('I am the @Narrator');
  await world.pass(60);
  expect([phone, ...others].map((one) => one.news())).toEqual([[WHISPER], [], []]);
});

it('keeps quiet hours in the time zone of the device, and then tells what still matters', async () => {
  const world = await worldOf();
  // It is 21:00 in Tokyo.
  const { narrator, seat, phone, say } = await wrenAway(
    world,
    { from: '22:00', to: '08:00' },
    'Asia/Tokyo',
  );
  await world.pass(HOUR);
  const [named, whisper] = [await say('@Wren MARKER'), await say('Psst', [seat])];
  const edited = await say('@Wren, at dawn');
  await world.pass();
  for (const message of [named, whisper]) await narrator.does({ type: 'takeBackMessage', message });
  await narrator.does({ type: 'editMessage', message: edited, text: '@Wren, at noon' });
  await world.pass(10 * HOUR - 1);
  expect(world.calls).toEqual([]);
  await world.pass(1);
  expect(phone.news()).toEqual(['Narrator: @Wren, at noon']);
});

it('ending quiet hours early lets through what waited', async () => {
  const world = await worldOf();
  const { wren, seat, phone, say } = await wrenAway(world, { from: '11:00', to: '15:00' });
  await say('Psst', [seat]);
  await world.pass();
  expect(phone.news()).toEqual([]);
  await wren.api.call('setPush', { body: phone.settings() });
  await world.pass();
  expect(phone.news()).toEqual([WHISPER]);
});

it.each([
  ['2027-03-27T23:30:20Z', '2027-03-28T07:00:00Z'],
  ['2027-10-30T23:30:00Z', '2027-10-31T08:00:00Z'],
  ['2027-03-28T07:00:00Z', '2027-03-28T07:00:00Z'],
])('on a night when the clocks change, the quiet at %s ends at %s', (now, end) => {
  const device = { zone: 'Europe/London', quiet: { from: '22:00', to: '08:00' } };
  expect(afterQuiet(device, Date.parse(now))).toBe(Date.parse(end));
});

it('gathers a flood into one', async () => {
  const world = await worldOf();
  const { phone, say } = await wrenAway(world);
  for (let count = 1; count <= 9; count++) {
    await say(`@Wren ${count} ${'語'.repeat(count === 1 ? 1900 : 0)}`);
    await world.pass(1);
  }
  expect(phone.news()).toHaveLength(5);
  await world.pass(300);
  expect(phone.news()).toEqual(['Narrator: @Wren 9 (and 3 more)']);
});

it('waits as long as a failing service asks, and drops a dead subscription', async () => {
  const world = await worldOf();
  const { wren, seat, phone, say } = await wrenAway(world);
  world.faults.push(
    () => [500],
    () => [429, {}, { 'retry-after': '120' }],
  );
  await say('Psst', [seat]);
  for (const seconds of [0, 10, 119]) await world.pass(seconds);
  expect([world.calls.length, phone.news()]).toEqual([2, []]);
  await world.pass(1);
  expect(phone.news()).toEqual([WHISPER]);

  phone.isGone = true;
  for (const seconds of [0, HOUR]) await say('@Wren').then(() => world.pass(seconds));
  expect(world.calls).toHaveLength(4);
  expect((await wren.api.call('push', {})).device).toBeNull();
});

it.each(
  Object.entries({
    'is removed': ({ narrator, seat }) => narrator.does({ type: 'removeSeat', seat }),
    'signs out': ({ wren }) => wren.api.signOut(),
    'turns them off': ({ wren }) => wren.api.call('endPush', {}),
    'archives the table': ({ wren }) => wren.api.changeCampaign(wren.campaign, { archived: true }),
    async 'is ended from another device'({ wren }) {
      const other = new Api(wren.api.home);
      await other.takeSeat((await wren.api.seatLink(wren.campaign)).token);
      await other.endDevice((await other.devices())[1].id);
    },
  }),
)('a device that %s gets no more, not even what waited for it', async (_, leave) => {
  const world = await worldOf();
  const people = await wrenAway(world, { from: '11:00', to: '13:00' });
  await people.say('Psst', [people.seat]);
  await world.pass();
  await leave(people);
  await people.say('@Wren');
  await world.pass(2 * HOUR);
  expect(world.calls).toEqual([]);
});

it('stays on through a sign-in, a new password and a backup', async () => {
  const world = await worldOf();
  const { narrator, wren, phone } = await wrenAway(world);
  const account = { name: 'Wren', password: 'a long password' };
  await new Api(world.server.home).openAccount(account);
  await wren.api.signIn(account);
  await wren.api.changePassword(account.password, account.password);
  const path = scratchFile();
  await backUp(world.server.services.store.db, path);

  const restored = await world.start(sqlite());
  await restoreInto(restored.services.store.db, path, await checkBackup(path));
  await (await backAt(restored.home, narrator)).does({ type: 'say', text: '@Wren' });
  await world.pass();
  expect(phone.news()).toEqual(['Narrator: @Wren']);
});

it("leads a phone to the table's new address, where turning them on ends the old subscription", async () => {
  const storage = sqlite();
  const [first, second] = ['https://first.test', 'https://second.test'];
  const world = await worldOf({ ...storage, PUBLIC_URL: first });
  const { narrator, wren, phone: old } = await wrenAway(world);
  const account = { name: 'Wren', password: 'a long password' };
  await wren.api.openAccount(account);
  await wren.api.call('setPush', { body: old.settings(), headers: { origin: first } });
  await world.server.close();

  const { home } = await world.start({ ...storage, PUBLIC_URL: second });
  const back = await backAt(home, narrator);
  const call = () => back.does({ type: 'say', text: '@Wren' }).then(() => world.pass(1));
  await call();
  expect(old.notices.splice(0)).toMatchObject([{ home: `${second}/` }]);
  const api = new Api(home);
  await api.signIn(account);
  const anew = await world.phoneOf({ api });
  await api.call('setPush', { body: anew.settings(), headers: { origin: second } });
  await call();
  expect([old.news(), anew.news()]).toEqual([[], ['Narrator: @Wren']]);
});

it('a rewind turns nothing back on, and keeps what was turned on since', async () => {
  const storage = sqlite();
  const world = await worldOf(storage);
  const { narrator, wren } = await wrenAway(world);
  const id = narrator.campaign;
  await narrator.api.call('setWebhook', { id, body: { address: world.discord.address } });
  const path = join(storage.DATA_DIR, DATABASE_FILE);
  const earlier = sqlite();
  await copyFile(path, join(earlier.DATA_DIR, DATABASE_FILE));
  await narrator.api.call('endWebhook', { id });
  await wren.api.call('endPush', {});
  const phone = await world.phoneOf(narrator);
  await world.server.close();
  expect(await carryAccess(path, join(earlier.DATA_DIR, DATABASE_FILE))).toBe(true);

  const { store } = (await world.start(earlier)).services;
  expect(await store.webhooks.of(id)).toBeUndefined();
  expect(await store.pushDevices.at(id)).toMatchObject([phone.settings()]);
});

it('makes keys on first use, and refuses what it could not send to', async () => {
  const world = await worldOf();
  const { api } = await narratorAt(world.server.home);
  const keys = () => world.server.services.store.db.selectFrom('push_keys').selectAll().execute();
  expect(await keys()).toEqual([]);
  const phone = await world.phoneOf({ api });
  expect(await keys()).toHaveLength(1);
  const good = phone.settings();
  const subscribed = (changes) => ({ subscription: { ...good.subscription, ...changes } });
  for (const [changes, reason] of [
    [subscribed({ endpoint: 'http://push.test/' }), /https/],
    [subscribed({ keys: { ...good.subscription.keys, p256dh: 'A'.repeat(87) } }), /keys/],
    [{ zone: 'Middle/Earth' }, /time zone/],
    [{ quiet: { from: '25:00', to: '08:00' } }, /22:00/],
    [{ quiet: { from: '08:00', to: '08:00' } }, /another time/],
  ])
    await expect(api.call('setPush', { body: { ...good, ...changes } })).rejects.toThrow(reason);
  expect(await api.call('testPush', {})).toEqual({ problem: null });
  expect(phone.news()).toEqual(['Notifications work on this device.']);
});

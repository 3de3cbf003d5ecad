import { createServer } from '../apps/server/src/server.ts';
import { readSettings } from '../apps/server/src/settings.ts';
import { Discord } from '../apps/server/src/testing/notices/discord.ts';
import { networkOf } from '../apps/server/src/testing/notices/network.ts';
import { PushService } from '../apps/server/src/testing/notices/push-service.ts';
import { freePort, scratchFolder } from '../apps/server/src/testing/process.ts';
import { removeFolder } from '../apps/server/src/testing/remove-folder.ts';
import { expect, Group, test as base } from './support/fixtures.ts';

const [pushService, discord] = [new PushService(), new Discord()];

// The server runs here, since only code can give it stand-ins. It is at a sub-path of localhost, which counts as secure.
const test = base.extend({
  async group({ browser }, use) {
    const [PORT, DATA_DIR] = [String(await freePort()), scratchFolder()];
    const PUBLIC_URL = `http://localhost:${PORT}/table/`;
    const { network, close } = await networkOf(pushService, discord);
    const server = await createServer(readSettings({ PORT, DATA_DIR, PUBLIC_URL }), { network });
    await server.listen('127.0.0.1');
    const group = new Group(browser, PUBLIC_URL, true);
    await use(group);
    for (const { page } of group.people) await page.context().close();
    await server.close().finally(close);
    await removeFolder(DATA_DIR);
    expect(group.errors).toEqual([]);
  },
});

/** Chromium's own subscription would call its maker's service. */
function mockSubscriptions() {
  let current = null;
  Object.defineProperty(Notification, 'permission', { value: 'default' });
  Notification.requestPermission = async () => 'granted';
  PushManager.prototype.getSubscription = async () => current;
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    const json = await window.subscribeAtStandIn(applicationServerKey);
    return (current = { toJSON: () => json, unsubscribe: async () => (current = null) });
  };
}

test('a closed phone is told of a whisper, and the narrator looks after a webhook', async ({
  group,
}) => {
  const narrator = await group.narrator();
  const wren = await group.player('Wren');
  const context = wren.page.context();
  let phone;
  await wren.page.exposeFunction(
    'subscribeAtStandIn',
    (key) => (phone = pushService.subscribe(key)).settings().subscription,
  );
  await wren.page.evaluate(mockSubscriptions);
  await wren.press('Menu');
  await wren.press('Notifications…');
  await wren.button('Turn on notifications').waitFor();
  await wren.looksRight('notifications off');
  await wren.press('Turn on notifications');
  await wren.touch(wren.dialog.getByRole('switch', { name: /^Quiet hours/ }));
  const inHours = (hours: number) =>
    new Date(Date.now() + hours * 3_600_000).toTimeString().slice(0, 5);
  await wren.fill({ From: inHours(3), Until: inHours(9) });
  await wren.press('Save quiet hours');
  await expect(wren.dialog).toContainText('Saved.');
  await wren.press('Send a test');
  await expect(wren.dialog).toContainText('Sent.');
  await wren.looksRight('notifications on');
  const table = wren.page.url();
  await wren.page.goto(`${group.home}healthz`);

  await narrator.say('/w Wren The guard is bribed');
  await expect.poll(() => phone.notices.length).toBe(2);
  const [worker] = context.serviceWorkers();
  const shown = await worker.evaluate(
    (data) =>
      new Promise((resolve) => {
        self.registration.getNotifications = async () => [];
        self.registration.showNotification = async (title, options) =>
          resolve({ title, ...options });
        const push = Object.assign(new PushEvent('push', { data }), { waitUntil() {} });
        self.dispatchEvent(push);
      }),
    JSON.stringify(phone.notices[1]),
  );
  expect(shown).toMatchObject({
    title: 'Salt and Lantern',
    body: 'A whisper for you, from Narrator.',
    data: { page: table },
  });

  await narrator.press('Menu');
  await narrator.press('Post to Discord…');
  await narrator.fill({ 'Webhook address': 'discord.test/api' });
  await narrator.press('Save and test');
  await expect(narrator.dialog).toContainText('must start with https://');
  await narrator.looksRight('webhook refused');
  await narrator.fill({ 'Webhook address': discord.address });
  await narrator.press('Save and test');
  await expect(narrator.dialog).toContainText('A test was posted.');
  expect(discord.posts).toEqual(['Riposte will post here for **Salt and Lantern**.']);
  await narrator.looksRight('webhook on');
  discord.isDeleted = true;
  await narrator.press('Send a test');
  await expect(narrator.dialog).toContainText('has stopped');
  await narrator.page.reload();
  await narrator.button('See why').waitFor();
  await narrator.looksRight('webhook alert');
  await narrator.press('See why');
  await expect(narrator.dialog).toContainText('no longer has this address');
  await narrator.looksRight('webhook stopped');
  await narrator.confirm('Remove');
  await expect(narrator.button('Save and test')).toBeVisible();
  await expect(narrator.button('See why')).toHaveCount(0);
});

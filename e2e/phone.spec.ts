import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, test } from './support/fixtures.ts';

test('a table can go on the home screen, and keeps the screen awake', async ({ group, server }) => {
  // Both need a secure page, which loopback is.
  group.home = server.home;
  const { page } = await group.narrator({ isPhone: true });

  const browser = await page.context().newCDPSession(page);
  const { url, errors, data = '' } = await browser.send('Page.getAppManifest');
  expect([url, errors]).toEqual([`${server.home}manifest.webmanifest`, []]);
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  const touchIcon = await page.locator('link[rel=apple-touch-icon]').getAttribute('href');
  for (const { src, sizes } of [...JSON.parse(data).icons, { src: touchIcon, sizes: '180x180' }]) {
    const png = await (await page.request.get(new URL(src, url).href)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }

  await page.context().grantPermissions(['screen-wake-lock']);
  await page.addInitScript(() => {
    const request = navigator.wakeLock.request.bind(navigator.wakeLock);
    window.locks = [];
    navigator.wakeLock.request = async (kind) => {
      const lock = await request(kind);
      window.locks.push(lock);
      return lock;
    };
  });
  const held = () => page.evaluate(() => window.locks.map(({ released }) => !released));
  await page.reload();
  await expect.poll(held).toEqual([true]);
  await page.evaluate(() => window.locks[0].release());
  await page.getByRole('button', { name: 'Menu' }).tap();
  await expect.poll(held).toEqual([false, true]);
  await page.getByRole('link', { name: 'All your campaigns' }).tap();
  await expect.poll(held).toEqual([false, false]);
});

// Every browser test also fails on a request that leaves the server: see `Group`.
test.describe('third parties', () => {
  const exitOnConnecting =
    "import { Socket } from 'node:net'; Socket.prototype.connect = () => process.exit(9);";
  test.use({
    settings: {
      NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(exitOnConnecting)}`,
    },
  });

  test('neither a page nor the server calls a site that a player names', async ({
    group,
    server,
  }) => {
    let calls = 0;
    const site = createServer((_, response) => response.end()).on('connection', () => calls++);
    await once(site.listen(0, '127.0.0.1'), 'listening');
    const address = `http://127.0.0.1:${(site.address() as AddressInfo).port}/`;

    const narrator = await group.narrator();
    await narrator.say(`![map](${address}a.png) <img src="${address}b.png"> [the inn](${address})`);
    await expect(narrator.story.getByRole('link', { name: 'the inn' })).toBeVisible();
    await narrator.page.waitForLoadState('networkidle');
    site.close();
    expect([calls, server.child?.exitCode]).toEqual([0, null]);
  });
});

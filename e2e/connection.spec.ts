import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { encode } from 'uqr';
import { createServer as createRiposte } from '../apps/server/src/server.ts';
import { readSettings } from '../apps/server/src/settings.ts';
import { bid, duelAtBids, readyPlayer } from './support/contests.ts';
import { expect, test } from './support/fixtures.ts';

test('a reload, a second tab and a closed narrator all lead back to the same bid', async ({
  group,
}) => {
  const { narrator, wren } = await duelAtBids(group);
  const stale = await wren.page.context().newPage();
  await stale.goto(wren.page.url());
  await wren.page.reload();
  await expect(wren.dock).toContainText('Your bid');

  const table = narrator.page.url();
  await narrator.page.goto('about:blank');
  await bid(wren, 11);
  await expect(wren.dock).toContainText('Waiting for Orla (away) to bid');
  await wren.page.reload();
  await expect(wren.stage).toContainText('You sealed 11');
  await expect(stale.getByRole('region', { name: 'Table' })).toContainText('Sealed: 0 to 12');

  await narrator.page.goto(group.home);
  await narrator.looksRight('home-desktop');
  await narrator.page.getByRole('link', { name: /Salt and Lantern/ }).click();
  await expect(narrator.page).toHaveURL(table);
  await bid(narrator, 0);
  await expect(wren.stage).toContainText('bid 11');
  await wren.page.goto(group.invite);
  await expect(wren.page.getByRole('banner')).toContainText('energy 1');
});

test('with cookies wiped, "I am Wren" gets the seat back in one tap of the narrator', async ({
  group,
}) => {
  const { narrator, wren } = await duelAtBids(group);
  await wren.page.context().clearCookies();
  await wren.page.reload();
  await expect(
    wren.page.getByRole('heading', { name: 'You have no seat at this table' }),
  ).toBeVisible();
  await wren.page.goto(group.invite);
  await expect(wren.button('I am Wren')).toBeVisible();
  await wren.looksRight('join');
  await wren.press('I am Wren');
  await expect(
    wren.page.getByText('Waiting for the narrator to hand you your seat back.'),
  ).toBeVisible();
  await narrator.looksRight('seat-claim');
  await narrator.press('Hand the seat back');
  await expect(wren.dock).toContainText('Your bid');
  await expect(wren.story).toContainText('The narrator hands Wren their seat back.');
});

test('a table opened on localhost invites to the LAN address, by link and by QR code', async ({
  group,
}) => {
  const riposte = await createRiposte(
    readSettings({ PORT: '0', DATA_DIR: test.info().outputPath() }),
    {
      logger: false,
      interfaces: () => ({ wlan0: [{ address: '192.168.1.23', family: 'IPv4', internal: false }] }),
    },
  );
  // The LAN address is only ever shown. Nothing connects to it.
  const port = await riposte.listen('127.0.0.1');
  try {
    group.home = `http://localhost:${port}/`;
    const narrator = await group.narrator();
    expect(group.invite).toMatch(`http://192.168.1.23:${port}/j/`);
    await narrator.press('Invite');
    const drawn = await narrator.page
      .getByRole('img', { name: /QR code/ })
      .locator('path')
      .getAttribute('d');
    const darkSquares = encode(group.invite, { border: 3, ecc: 'M' }).data.flatMap((row, y) =>
      row.flatMap((isDark, x) => (isDark ? `M${x} ${y}` : [])),
    );
    expect(drawn.match(/M\d+ \d+/g)).toEqual(darkSquares);
    await narrator.isAccessible();
  } finally {
    await riposte.close();
  }
});

test('the invite is copied over plain http, and a copy that fails says so', async ({ group }) => {
  const narrator = await group.narrator();
  await narrator.press('Invite');
  await expect(narrator.page.getByRole('img', { name: /QR code/ })).toBeVisible();
  await narrator.looksRight('invite');
  await narrator.press('Copy');
  await expect(narrator.dialog).toContainText('Copied.');
  await narrator.page.evaluate(() => (document.execCommand = () => false));
  await narrator.press('Copy');
  await expect(narrator.dialog).toContainText('would not copy');
  await narrator.closeDialog();
  await narrator.page.getByLabel('Message').press('ControlOrMeta+V');
  await expect(narrator.page.getByLabel('Message')).toHaveValue(group.invite);
});

/** Serves `port` under /table/, stripping the prefix, and nothing else. */
async function proxyTo(port) {
  const strays = [];
  const inner = (url) =>
    url.startsWith('/table/') ? url.slice('/table'.length) : void strays.push(url);
  const proxy = createServer((incoming, outgoing) => {
    const path = inner(incoming.url);
    if (!path) return outgoing.writeHead(404).end();
    const forwarded = request(
      { host: '127.0.0.1', port, path, method: incoming.method, headers: incoming.headers },
      (reply) => reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)),
    );
    incoming.pipe(forwarded.on('error', () => outgoing.destroy()));
  }).on('upgrade', ({ url, headers }, socket) => {
    const upstream = connect(port, '127.0.0.1');
    upstream.write(
      `GET ${inner(url)} HTTP/1.1\r\n${Object.entries(headers)
        .map((header) => `${header.join(': ')}\r\n`)
        .join('')}\r\n`,
    );
    socket
      .on('error', () => upstream.destroy())
      .pipe(upstream.on('error', () => socket.destroy()))
      .pipe(socket);
  });
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
  return { home: `http://lan.test:${proxy.address().port}/table/`, strays };
}

test('assets, the socket, invites and deep links work behind a proxy at /table/', async ({
  group,
  server,
}) => {
  const { home, strays } = await proxyTo(server.port);
  group.home = home;
  const narrator = await group.narrator();
  expect(group.invite).toContain(`${home}j/`);
  const wren = await readyPlayer(group, 'Wren');
  await wren.page.reload();
  await narrator.say('Under a sub-path.');
  await expect(wren.story).toContainText('Under a sub-path.');
  await wren.press('Menu');
  await wren.page.getByRole('link', { name: 'All your campaigns' }).tap();
  await expect(wren.page.getByRole('link', { name: /Salt and Lantern/ })).toBeVisible();
  await wren.looksRight('home-phone');
  // Chromium asks for this one by itself while a page has no icon.
  expect(strays.filter((url) => url !== '/favicon.ico')).toEqual([]);
});

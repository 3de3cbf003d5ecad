import { expect, test } from './support/fixtures.ts';

test('a page older than the server reloads itself once, when no draft would be lost', async ({
  group,
  server,
}) => {
  await group.narrator();
  const wren = await group.player('Wren');
  let isUpgraded = false;
  const upgraded = (text) => (isUpgraded ? text.replace(/"build":"\d+"/, '"build":"newer"') : text);
  await wren.page.routeWebSocket(/socket/, (page) =>
    page.connectToServer().onMessage((message) => page.send(upgraded(String(message)))),
  );
  // A server that comes up just after a WebSocket was refused would be reached by polling.
  await wren.page.route(/transport=polling/, (route) => route.abort());
  await wren.page.reload();
  await wren.page.getByLabel("Character's name").fill('Wrenna');
  await wren.openTab('Story');
  await wren.page.getByLabel('Message').fill('Half a thou');
  await wren.press('Menu');
  await expect(wren.dialog).toBeVisible();

  let reloads = 0;
  wren.page.on('load', () => reloads++);
  isUpgraded = true;
  await server.kill('SIGTERM');
  await server.start();
  await expect(wren.page.getByText('Riposte has been updated.')).toBeVisible();
  await wren.closeDialog();
  await wren.openTab('Table');
  await wren.looksRight('upgrade');
  // Long enough for the page to have looked again.
  await wren.page.waitForTimeout(1100);
  expect(reloads).toBe(0);

  await wren.press(/^The Duellist/);
  await expect.poll(() => reloads).toBe(1);
  await wren.openTab('Story');
  await expect(wren.page.getByLabel('Message')).toHaveValue('Half a thou');
  await expect(wren.page.getByText('Riposte has been updated.')).toBeHidden();
});

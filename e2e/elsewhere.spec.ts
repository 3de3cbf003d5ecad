import { readFileSync } from 'node:fs';
import { canStandIn, Edge } from '../apps/server/src/testing/tunnels/edge.ts';
import { MISHAPS } from '../apps/server/src/testing/tunnels/services.ts';
import { expect, test as base } from './support/fixtures.ts';

const test = base.extend<{ edge: Edge }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
  async edge({}, use) {
    const edge = await new Edge().start();
    await use(edge);
    await edge.close();
  },
  settings: ({ edge }, use) => use(edge.settings),
});
test.skip(!canStandIn);
test.use({ skipsTheDoor: true });

test('two evenings at two addresses, with notes and whispers coming back', async ({
  edge,
  server,
  group,
}) => {
  group.home = server.home;
  server.onOutput = () => {};
  const narrator = await group.narrator();

  async function sharedLink() {
    await expect(narrator.dialog).toContainText('Friends elsewhere can reach this link.');
    const field = narrator.page.getByLabel('Invite link');
    await expect(field).toHaveValue(new RegExp(`^https://${edge.latest.host}/j/`));
    await narrator.looksRight('elsewhere-shared');
    const link = await field.inputValue();
    await narrator.closeDialog();
    group.otherHosts.push(edge.latest.host);
    return link;
  }

  await narrator.press('Invite');
  await narrator.press('Friends are elsewhere');
  await expect(narrator.dialog).toContainText('cloudflared, which is not installed');
  edge.install('cloudflared');
  await narrator.button('Share through Cloudflare').waitFor();
  await narrator.looksRight('elsewhere-choosing');
  await narrator.submit('Share through Cloudflare');
  const first = await sharedLink();

  const wren = await group.arrive('Wren', true);
  await wren.page.goto(first);
  await wren.page.getByLabel('Your name').fill('Wren');
  await wren.press('Join');
  await wren.button('Get my seat key').waitFor();
  await wren.looksRight('elsewhere-offer');
  await wren.press('Get my seat key');
  const key = await wren.dialog.getByLabel('Seat key', { exact: true }).inputValue();
  await wren.looksRight('elsewhere-key');
  const saved = wren.page.waitForEvent('download');
  await wren.press('Save as a file');
  expect(readFileSync(await (await saved).path(), 'utf8')).toContain(key);
  await wren.submit('I have kept it');
  await expect(wren.button('Get my seat key')).toBeHidden();

  await wren.press(/^The Duellist/);
  await wren.openTab('Notes');
  await wren.press('New note');
  await wren.fill({ Title: 'Under the mat' });
  await wren.submit('Save');
  await narrator.say('/w Wren the ferryman lies');
  await expect(wren.story).toContainText('the ferryman lies');

  await test.step('the next evening, the same phone is a stranger until it has the key', async () => {
    await server.kill();
    await expect.poll(() => edge.latest.isAlive).toBe(false);
    await server.start('--share');
    await narrator.page.reload();
    await narrator.press('Invite');
    const second = await sharedLink();
    expect(second).not.toBe(first);

    await wren.page.goto(second);
    await wren.page.getByLabel('Your name').fill('wren');
    await wren.looksRight('elsewhere-door');
    await wren.press('Join');
    await wren.fill({ 'Seat key': 'AAAA-AAAA-AAAA' });
    await wren.press('Take my seat');
    await expect(wren.dialog.getByRole('alert')).toContainText('opens no seat');
    await wren.looksRight('elsewhere-return');
    await wren.fill({ 'Seat key': key.toLowerCase() });
    await wren.press('Take my seat');
    await expect(wren.story).toContainText('the ferryman lies');
    await expect(wren.dock).not.toContainText('Pick a character');
    await wren.openTab('Notes');
    await expect(wren.page.getByRole('heading', { name: 'Under the mat' })).toBeVisible();
    await expect(wren.button('Get my seat key')).toBeHidden();
    await expect(narrator.page.locator('body')).not.toContainText(key);
  });

  await test.step('the narrator hears of an address that changes in mid-play', async () => {
    edge.latest.print(MISHAPS.forgotten);
    await expect(narrator.page.getByText('The table has a new address.')).toBeVisible();
    await narrator.looksRight('elsewhere-moved');
    await narrator.press('Show the link');
    await sharedLink();
    await expect(narrator.button('Show the link')).toBeHidden();
  });
});

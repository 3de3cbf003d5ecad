import { contestsView } from '@riposte/engine/systems/contests';
import { clientOf } from './support/client.ts';
import { expect, test } from './support/fixtures.ts';
import { Person } from './support/person.ts';

const WHISPER = 'I poisoned the well';
const boxOf = ({ page }) => page.getByLabel('Message', { exact: true });
const storedIn = ({ page }) =>
  page
    .evaluate(() => JSON.stringify([{ ...sessionStorage }, { ...localStorage }]))
    .catch(() => WHISPER);

async function beginWhisper(person) {
  await person.press('Everyone will see this');
  await person.choose('Who sees it', /^Only some/);
  await person.choose('Besides me', 'Narrator');
  await person.submit('Done');
  await boxOf(person).fill(WHISPER);
}

async function anotherTab({ page, name }, address) {
  const tab = new Person(await page.context().newPage(), name, false);
  await tab.page.goto(address);
  return tab;
}

async function openAccount(person) {
  await person.press('Sign in');
  await person.choose('Account', 'I am new');
  await person.fill({ Name: 'Wren', Password: 'salt and lantern' });
  await person.submit('Create account');
}

async function signOut(person) {
  await person.press('Wren');
  await person.submit('Sign out');
}

async function joinAs(person, name, invite) {
  await person.page.goto(invite);
  await person.page.getByLabel('Your name').fill(name);
  await person.press('Join');
  await expect(person.dock).toBeVisible();
}

test('each handout starts with nobody ticked, and each clock with no name', async ({ group }) => {
  const narrator = await group.narrator();
  const [wren, bram] = [await group.player('Wren'), await group.player('Bram')];
  await narrator.openTab('Prep');
  for (const { name } of [wren, bram]) {
    await narrator.press('Give a handout');
    await narrator.fill({ Title: `For ${name} alone` });
    await narrator.choose('Who sees it', /^Only some/);
    await expect(narrator.dialog.getByRole('checkbox', { checked: true })).toHaveCount(0);
    await narrator.choose('Besides me', name);
    await narrator.looksRight(`handout-for-${name}`);
    await narrator.submit('Hand it out');
  }
  await narrator.press('Progress clock');
  await narrator.fill({ 'What it counts towards': 'High tide' });
  await narrator.submit('Put it on the table');
  await expect(wren.stage).toContainText('High tide');
  await expect(bram.story).toContainText('For Bram alone');
  await expect(wren.story).not.toContainText('For Bram alone');

  await narrator.press('Progress clock');
  await expect(narrator.dialog.getByLabel('What it counts towards')).toHaveValue('');
});

test('an unsent whisper outlasts a reload but not signing out, in any tab', async ({ group }) => {
  await group.narrator();
  const wren = await group.player('Wren', false);
  const table = wren.page.url();
  const [atTable, away] = [await anotherTab(wren, table), await anotherTab(wren, table)];
  await beginWhisper(wren);
  for (const tab of [atTable, away]) await boxOf(tab).fill(WHISPER);
  await wren.page.reload();
  await expect(boxOf(wren)).toHaveValue(WHISPER);
  await expect(wren.button('Only you and Narrator will see this')).toBeVisible();

  await away.page.goto(`${group.home}healthz`);
  await wren.page.goto(group.home);
  await openAccount(wren);
  await signOut(wren);
  await away.page.goto(group.home);
  for (const tab of [wren, atTable, away])
    await expect.poll(() => storedIn(tab)).not.toContain(WHISPER);

  await joinAs(wren, 'Bram', group.invite);
  await expect(boxOf(wren)).toHaveValue('');
  await expect(wren.button('Everyone will see this')).toBeVisible();
  await wren.looksRight('after-signing-out');
});

// Whether a browser keeps a page alive behind its Back button is up to the browser, so that is acted out.
test('a page that comes back from the cache after a sign-out shows nothing', async ({ group }) => {
  const wren = await group.arrive('Wren', false);
  await wren.page.addInitScript(() =>
    addEventListener('storage', (event) => event.stopImmediatePropagation()),
  );
  await wren.page.goto(group.home);
  await openAccount(wren);
  const isShownOnReturn = () =>
    wren.page.evaluate(() => {
      dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
      return document.body.checkVisibility();
    });
  expect(await isShownOnReturn()).toBe(true);

  const later = await anotherTab(wren, group.home);
  await signOut(later);
  await expect.poll(() => storedIn(wren)).toContain('forgotten');
  expect(await isShownOnReturn()).toBe(false);
  await expect(wren.button('Sign in')).toBeVisible();
});

test('an unsent whisper goes with the seat, also from a tab that has left the table', async ({
  group,
}) => {
  const narrator = await group.narrator();
  const wren = await group.player('Wren', false);
  const away = await anotherTab(wren, wren.page.url());
  for (const tab of [wren, away]) await boxOf(tab).fill(WHISPER);
  await away.page.goto(group.home);
  expect(await storedIn(away)).toContain(WHISPER);

  const client = await clientOf(narrator, contestsView);
  const { id: seat } = Object.values(client.seated.view.campaign.seats).at(-1);
  expect(await client.send({ type: 'removeSeat', seat })).toMatchObject({ ok: true });
  client.close();
  for (const tab of [wren, away]) await expect.poll(() => storedIn(tab)).not.toContain(WHISPER);
});

test("one seat's unsent whisper is not shown to another, even with no sign-out", async ({
  group,
}) => {
  await group.narrator();
  const wren = await group.player('Wren', false);
  await boxOf(wren).fill(WHISPER);
  await wren.page.context().clearCookies();
  await joinAs(wren, 'Bram', group.invite);
  await expect(boxOf(wren)).toHaveValue('');
});

import { readFileSync } from 'node:fs';
import { readyPlayer, addFoes, setClock, setOrder, startContest } from './support/contests.ts';
import { expect, test } from './support/fixtures.ts';

const noSeat = (person) =>
  person.page.getByRole('heading', { name: 'You have no seat at this table' });

async function linkTablet(group, owner) {
  await owner.press('Menu');
  await owner.press('Use another device');
  const link = await owner.dialog.getByLabel('Link to your seat').inputValue();
  await owner.closeDialog();
  await owner.closeDialog();
  const tablet = await group.arrive('Tablet', true);
  await tablet.page.goto(link);
  await tablet.press('Take my seat');
  await expect(tablet.dock).toBeVisible();
  return tablet;
}

async function writeNote(person, title) {
  await person.openTab('Notes');
  await person.press('New note');
  await person.fill({ Title: title });
  await person.submit('Save');
}

test('a player sees their devices and ends one', async ({ group }) => {
  await group.narrator();
  const wren = await group.player('Wren');
  const tablet = await linkTablet(group, wren);
  await wren.press('Menu');
  await wren.press('Your devices');
  const devices = wren.page.getByRole('list', { name: 'Your devices' }).getByRole('listitem');
  await expect(devices).toContainText(['This device', 'Has your seat at']);
  await wren.looksRight('devices');
  await wren.isAccessible();
  await wren.press('End');
  await wren.press('End', wren.dialog);
  await expect(noSeat(tablet)).toBeVisible();
  await expect(devices).toHaveCount(1);
});

test('a removed player has to ask, and comes back with their notes and without their tablet', async ({
  group,
}) => {
  const narrator = await group.narrator();
  const wren = await group.player('Wren');
  await writeNote(wren, 'Under the mat');
  const tablet = await linkTablet(group, wren);
  await narrator.press('Menu');
  await narrator.press('Options for Wren');
  await narrator.press('Remove');
  await narrator.submit('Remove');
  await narrator.closeDialog();
  for (const device of [wren, tablet]) await expect(noSeat(device)).toBeVisible();

  await wren.page.goto(group.invite);
  await wren.page.getByLabel('Your name').fill('Wren');
  await wren.looksRight('ask-to-return');
  await wren.press('Ask to come back');
  await expect(wren.page.getByText('The narrator has been asked')).toBeVisible();
  await wren.looksRight('asked-to-return');
  await narrator.press('Keep out');
  await expect(wren.page.getByText('The narrator did not let you in.')).toBeVisible();

  await wren.page.getByLabel('Your name').fill('Wren');
  await wren.press('Ask to come back');
  await wren.page.reload();
  await expect(narrator.page.getByText('Wren asks to come back.')).toBeVisible();
  await narrator.looksRight('return-request');
  await narrator.press('Let them in');
  await wren.openTab('Notes');
  await expect(wren.page.getByRole('heading', { name: 'Under the mat' })).toBeVisible();
  await tablet.page.reload();
  await expect(noSeat(tablet)).toBeVisible();
});

test('signing in says first that two seats will become one, and keeps the notes of both', async ({
  group,
}) => {
  await group.narrator();
  const [laptop, phone] = [await group.player('Wren', false), await group.player('Pip')];
  for (const device of [laptop, phone]) {
    await writeNote(device, `By ${device.name}`);
    await device.page.goto(group.home);
    await device.press('Sign in');
    await device.fill({ Name: 'Wren', Password: 'correct horse' });
    if (device === phone) break;
    await device.choose('Account', 'I am new');
    await device.submit('Create account');
  }
  await phone.press('Sign in', phone.dialog);
  await expect(phone.dialog).toContainText('Pip and Wren become one seat');
  await phone.looksRight('two-seats');
  await phone.submit('Sign in with one seat');
  await phone.press('Wren');
  await expect(phone.dialog.getByRole('listitem')).toContainText([
    'This device',
    'Signed in as you',
  ]);
  await phone.looksRight('account');
  await phone.page.goto(group.invite);
  await phone.openTab('Notes');
  await expect(phone.page.getByRole('region', { name: 'Notes' }).getByRole('heading')).toHaveText([
    'By Pip',
    'By Wren',
  ]);
});

test('a campaign imported in mid-window waits for its player, who gets their private handout back', async ({
  group,
}) => {
  const narrator = await group.narrator();
  await readyPlayer(group, 'Wren');
  await narrator.openTab('Prep');
  await narrator.press('Give a handout');
  await narrator.fill({ Title: 'A brass key' });
  await narrator.choose('Who sees it', /^Only/);
  await narrator.choose('Besides me', 'Wren');
  await narrator.submit('Hand it out');
  await addFoes(narrator, { Name: 'Orla' }, 'Longbow');
  await setClock(narrator, '60 s');
  await startContest(narrator, 'Negotiation');
  await setOrder(narrator, ['Orla', 'Wren']);
  await narrator.decide(/^Propose/);
  await expect(narrator.page.getByRole('timer')).toBeVisible();
  await narrator.press('Menu');
  const download = narrator.page.waitForEvent('download');
  await narrator.page.getByRole('link', { name: 'Export the campaign' }).click();
  const buffer = readFileSync(await (await download).path());

  await narrator.page.goto(group.home);
  await narrator.press('Import a campaign');
  await narrator.page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
  await expect(narrator.page.getByText(/The clock waits until/)).toBeVisible();
  await expect(narrator.page.getByRole('timer')).toContainText('stopped at');
  await narrator.looksRight('copy-waits');
  await narrator.press('Invite');
  const invite = await narrator.page.getByLabel('Invite link').inputValue();
  await narrator.closeDialog();

  const wren = await group.arrive('Wren', true);
  await wren.page.goto(invite);
  await wren.press('I am Wren');
  await narrator.press('Hand the seat back');
  await expect(wren.button('Interrupt')).toBeVisible();
  await wren.openTab('Journal');
  await expect(wren.page.getByRole('heading', { name: 'A brass key' })).toBeVisible();
});

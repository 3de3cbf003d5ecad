import { matrixNarrator, readyPlayer, tapCell } from './support/action-matrix.ts';
import { addFoes, openSheet, readyPlayer as contender } from './support/contests.ts';
import { setOrder, startContest } from './support/contests.ts';
import { expect, test } from './support/fixtures.ts';

test.use({ skipsTheDoor: true });

const CHANGES = {
  Contests: (narrator) => narrator.fill({ 'Health now': 5 }),
  'Twin Dice': (narrator) => narrator.fill({ 'Harm limit (house rule, 0 for none)': 5 }),
  'Action Matrix': (narrator) => narrator.fill({ 'Hits taken': 1 }),
};
const SIGNS = { Contests: /5\/12/, 'Twin Dice': /5 harm left/, 'Action Matrix': /taken out/ };

for (const [system, change] of Object.entries(CHANGES))
  test(`in ${system}, one dialog changes or removes several characters`, async ({ group }) => {
    const narrator = await group.narrator({ system });
    await narrator.press('Add NPCs');
    if (system === 'Twin Dice') await narrator.press(/^Thug/);
    await narrator.fill({ Name: 'Thug', 'How many': 3 });
    await narrator.submit('Add 3');

    await openSheet(narrator, 'Thug 1');
    await narrator.press('Edit');
    await change(narrator);
    await narrator.choose('Side', 'Ally');
    await narrator.choose('Make the same changes to', 'Thug 2');
    await narrator.submit('Save for 2 characters');
    const allies = narrator.cast.getByRole('group', { name: 'Allies' });
    await expect(narrator.button(SIGNS[system], allies)).toHaveCount(2);

    await narrator.press('Edit');
    await narrator.choose('Make the same changes to', 'Thug 2');
    await narrator.press('Remove all 2');
    await narrator.submit('Remove all 2');
    await expect(narrator.page.getByRole('dialog')).toHaveCount(0);
    await expect(narrator.button(/^Thug/, narrator.cast)).toHaveText([/Thug 3/]);
  });

test("a player changes their character's name and the Lore of a star", async ({ group }) => {
  await matrixNarrator(group);
  const ilse = await readyPlayer(group, 'Ilse', 'The Knight');
  await ilse.press('Edit');
  await expect(ilse.button('Remove')).toHaveCount(0);
  await ilse.fill({ Name: 'Dame Ilse', '★ Attack: its Lore (optional)': 'Never strikes first' });
  await ilse.submit('Save');
  const sheet = ilse.cast.getByRole('group', { name: "Dame Ilse's sheet" });
  await expect(sheet).toContainText('Never strikes first');
});

test('the last to act is removed, initiative is rolled, and they are restored whole', async ({
  group,
}) => {
  const narrator = await group.narrator();
  const [wren, bram] = [await contender(group, 'Wren'), await contender(group, 'Bram')];
  const sections = [];
  for (const { page } of [narrator, wren])
    page.on('request', (request) => /sections\/history/.test(request.url()) && sections.push(page));
  await addFoes(narrator, { Name: 'Orla' });
  await startContest(narrator, 'Fight');
  await setOrder(narrator, ['Orla', 'Bram', 'Wren']);
  for (const person of [narrator, bram]) await person.decide(/^Pass/);
  await expect(narrator.dock).toContainText(/Waiting for .?Wren/);

  await openSheet(narrator, 'Wren');
  await narrator.press('Edit');
  await narrator.fill({ 'Health now': 5 });
  await narrator.submit('Save');
  await narrator.press('Edit');
  await narrator.press('Remove');
  await expect(narrator.dialog).toContainText('You can restore them');
  await narrator.submit('Remove');
  await expect(wren.page.getByRole('banner')).toContainText('Round 2');
  await expect(narrator.button('Undo')).toBeDisabled();

  await narrator.page.reload();
  await expect(narrator.dock).toBeVisible();
  expect(sections).toEqual([]);
  await narrator.press('Removed');
  await expect(narrator.button('Restore Wren')).toBeVisible();
  await narrator.looksRight('removed');
  await narrator.isAccessible();
  await narrator.press('Restore Wren');
  await expect(narrator.button(/^Restore/)).toHaveCount(0);
  await narrator.closeDialog();
  await expect(wren.page.getByRole('group', { name: "Wren's numbers" })).toContainText(
    /health\s*5/,
  );
  await expect(narrator.cast.getByRole('group', { name: 'Not in the contest' })).toHaveCount(0);
  expect(sections).not.toContain(wren.page);
});

test('a long list of removed characters can be searched', async ({ group }) => {
  const narrator = await group.narrator();
  await addFoes(narrator, { Name: 'Rat', 'How many': 9 });
  await openSheet(narrator, 'Rat 1');
  await narrator.press('Edit');
  for (let rat = 2; rat <= 9; rat++)
    await narrator.choose('Make the same changes to', `Rat ${rat}`);
  await narrator.press('Remove all 9');
  await narrator.submit('Remove all 9');

  await narrator.press('Removed');
  await expect(narrator.button(/^Restore/)).toHaveCount(9);
  await narrator.looksRight('removed-many');
  await narrator.fill({ 'Find by name': 'rat 7' });
  await expect(narrator.button(/^Restore/)).toHaveCount(1);
  await narrator.press('Restore Rat 7');
  await narrator.closeDialog();
  await expect(narrator.button(/^Rat/, narrator.cast)).toHaveText([/Rat 7/]);
});

test('the story on every screen follows a renamed action', async ({ group }) => {
  const narrator = await matrixNarrator(group);
  const ilse = await readyPlayer(group, 'Ilse', 'The Knight');
  await tapCell(ilse, 'Attack, Bold');
  await ilse.decide(/^Roll · /);
  await expect(narrator.story).toContainText('Attack');
  await ilse.page.reload();
  await expect(ilse.story).toContainText('Attack');

  await narrator.press('Menu');
  await narrator.press('Array, names and stars');
  await narrator.fill({ 'Action 1': 'Smite' });
  await narrator.submit('Save');
  for (const { story } of [narrator, ilse]) await expect(story).toContainText(/Smite.*Bold/);
  await expect(ilse.story).not.toContainText(/Attack.{1,3}Bold/);
});

test('a link that names a system opens the start dialog with it chosen', async ({ group }) => {
  const narrator = await group.arrive('Narrator', false);
  await narrator.page.goto(`${group.home}?system=twin-dice`);
  await expect(narrator.dialog.getByRole('radio', { name: 'Twin Dice' })).toBeChecked();
  await narrator.fill({ 'Campaign name': 'Salt and Lantern' });
  await narrator.press('Create');
  await expect(narrator.page.getByRole('banner')).toContainText('Twin Dice');
});

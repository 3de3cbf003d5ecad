import { matrixNarrator, readyPlayer } from './support/action-matrix.ts';
import { expect, test } from './support/fixtures.ts';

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

    await narrator.press(/^Thug 1/, narrator.cast);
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

test('a link that names a system opens the start dialog with it chosen', async ({ group }) => {
  const narrator = await group.arrive('Narrator', false);
  await narrator.page.goto(`${group.home}?system=twin-dice`);
  await expect(narrator.dialog.getByRole('radio', { name: 'Twin Dice' })).toBeChecked();
  await narrator.fill({ 'Campaign name': 'Salt and Lantern' });
  await narrator.press('Create');
  await expect(narrator.page.getByRole('banner')).toContainText('Twin Dice');
});

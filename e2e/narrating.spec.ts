import { addFoes, bid, duel, openSheet, readyPlayer } from './support/contests.ts';
import { expect, test } from './support/fixtures.ts';

test.use({ skipsTheDoor: true });

test('between contests: the journal, a gate, a check with real dice and a simple contest', async ({
  group,
}) => {
  const narrator = await group.narrator();
  const wren = await readyPlayer(group, 'Wren');
  await addFoes(narrator, { Name: 'Orla' });
  await narrator.press('Menu');
  await narrator.dialog.getByRole('switch', { name: /Real dice/ }).click();
  await narrator.closeDialog();

  await wren.openTab('Journal');
  await wren.press('New entry');
  await wren.fill({ Title: 'The lighthouse', Text: 'Dark since spring.' });
  await wren.submit('Save');
  await wren.openTab('Table');
  await narrator.openTab('Journal');
  await expect(narrator.page.getByRole('region', { name: 'Journal' })).toContainText(
    'Dark since spring.',
  );

  await narrator.decide('Call for a roll');
  await narrator.choose('Settle it with', /^Gate/);
  await narrator.choose('It takes', 'At most');
  await narrator.choose('Who', /^Wren/);
  await narrator.fill({ Value: 2 });
  await narrator.submit('Set the gate');
  await expect(wren.stage).toContainText('Brawn 3, and it takes 2 or less');

  await narrator.decide('Call for a roll');
  await narrator.choose('Who', /^Wren/);
  await narrator.fill({ 'What for (optional)': 'Leap the gap' });
  await narrator.looksRight('call-for-a-roll');
  await narrator.submit('Ask for the check');
  await expect(wren.dock).toContainText('38% success');
  await wren.looksRight('real-dice');
  await wren.enterFaces(5);
  await expect(wren.stage).toContainText('5 on a d8 is over Brawn 3 (entered)');
  await narrator.button('Correct this result').first().click();
  await narrator.choose('Wren uses', 'Agility');
  await narrator.submit('Read it again');
  await expect(wren.stage).toContainText('5 on a d8 is within Agility 5');

  await narrator.decide('Call for a roll');
  await narrator.choose('Settle it with', /^Contest/);
  await narrator.choose('Who acts', 'Orla');
  await narrator.choose('Who contests it', 'Wren');
  await narrator.submit('Ask for the contest');
  await wren.enterFaces(6);
  await expect(wren.stage.getByRole('article').first()).toContainText(/Orla.*Foiled.*Wren.*Wins/);
  await wren.looksRight('results');
  await wren.isAccessible();
  await narrator.isAccessible();
});

test('in a contest: undo, the pause, playing for someone, a ruling and a void', async ({
  group,
}) => {
  const { narrator, wren } = await duel(group);
  await narrator.key('1');
  await narrator.key('1');
  await expect(wren.dock).toContainText('Stop Orla?');
  await narrator.decide('Undo');
  await expect(wren.story.locator('.struck')).toContainText('Attacks with longbow');

  await wren.press('Pause the table');
  await expect(narrator.page.getByText('The table is paused.')).toBeVisible();
  await narrator.press('Resume');

  await openSheet(narrator, 'Wren');
  await narrator.press('Edit');
  await narrator.dialog.getByRole('switch', { name: 'Supported' }).click();
  await narrator.fill({ 'Health now': 99 });
  await narrator.press('Save');
  await expect(narrator.dialog.getByRole('alert')).toHaveText('Wren can have at most 14 health.');
  await narrator.fill({ 'Health now': 10 });
  await narrator.looksRight('edit');
  await narrator.submit('Save');
  await narrator.closeDialog();

  await narrator.decide(/^Longbow/, /^Wren/, 'Play for…');
  await narrator.press(/^Wren to interrupt/);
  await narrator.decide('Interrupt');
  await expect(wren.story).toContainText('The narrator decides for Wren.');
  await wren.decide(/^Block/);
  await expect(wren.dock).toContainText('Wren is supported');
  await wren.looksRight('support');
  await wren.decide(/^Reroll/);
  await bid(narrator, 11);
  await narrator.isAccessible();
  await wren.isAccessible();
  await narrator.decide(/^Move on/);
  await expect(wren.page.getByRole('banner')).toContainText('health 6');

  await narrator.press("Rule on Orla's action");
  await narrator.fill({ Damage: 1, 'Condition, if it succeeds': 'pinned' });
  await narrator.looksRight('ruling');
  await narrator.submit('Apply the ruling');
  await expect(narrator.button(/^Wren.*9\/14 pinned/, narrator.cast)).toBeVisible();
  await narrator.press("Rule on Orla's action");
  await narrator.submit(/^Void the chain/);
  await expect(wren.page.getByRole('banner')).toContainText('health 10');
  await expect(narrator.dock).toContainText('What does Orla do?');
});

test('a narrator on a phone runs a heist, with a new weapon and a latecomer', async ({ group }) => {
  const narrator = await group.narrator({ isPhone: true });
  const wren = await readyPlayer(group, 'Wren');
  await narrator.press('Menu');
  await narrator.dialog.getByRole('switch', { name: 'Light theme' }).tap();
  await narrator.press('Weapons and spells');
  await narrator.press('Add a weapon');
  await narrator.fill({ Name: 'Ward of thorns' });
  await narrator.submit('Save');
  await narrator.closeDialog();
  await narrator.closeDialog();

  await narrator.decide('Start a contest');
  await narrator.choose('Kind', 'Heist');
  await narrator.press('Roll initiative');
  await expect(narrator.dialog.getByRole('alert')).toHaveText(
    'There is nobody standing for the security. Add someone.',
  );
  await narrator.press('Add NPCs', narrator.dialog);
  await narrator.fill({ Name: 'The vault' });
  await narrator.choose('Weapons', /^Ward of thorns/);
  await narrator.looksRight('phone-add-foes');
  await narrator.submit('Add');
  await narrator.submit('Roll initiative');
  await expect(wren.stage).toContainText('Pressure 3');
  await narrator.looksRight('phone-narrator');
  await narrator.isAccessible();

  const bram = await readyPlayer(group, 'Bram');
  await bram.decide('Join the crew next round');
  await expect(wren.story).toContainText('Bram joins the crew in the next round.');

  await narrator.press('Change or end…');
  await narrator.choose('Kind', 'Fight');
  await narrator.submit(/^Change it/);
  await expect(wren.page.getByRole('banner')).toContainText('Fight');
  await narrator.press('Change or end…');
  await narrator.submit('Nobody prevails');
  await expect(bram.stage).toContainText('Nobody prevails');
});

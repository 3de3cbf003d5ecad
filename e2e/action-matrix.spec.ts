import { latestRoll, matrixNarrator, openSheet, tapCell, tick } from './support/action-matrix.ts';
import { flip } from './support/evening.ts';
import { expect, test } from './support/fixtures.ts';

test.use({ skipsTheDoor: true });

test('a narrator on a phone changes the rules, and a surprise character follows them', async ({
  group,
}) => {
  const narrator = await matrixNarrator(group, true);
  await narrator.press('Menu');
  await flip(narrator, 'Spellcrafting');
  await narrator.press('Array, names and stars');
  await narrator.choose('The array, for new characters', /^Larger than life/);
  await narrator.choose('Names', 'No combat');
  await narrator.fill({ 'Approach 1': 'Clever' });
  await narrator.press('Save');
  await expect(narrator.dialog.getByRole('alert')).toContainText('a name of its own');
  await narrator.fill({ 'Approach 1': 'Outspoken', 'Action 2': 'Investigate' });
  await narrator.looksRight('rules-01-setup');
  await narrator.submit('Save');
  await narrator.closeDialog();

  const ilse = await group.player('Ilse', false);
  await ilse.press('Surprise me');
  await ilse.submit('Play this character');
  await expect(ilse.cast.getByRole('group', { name: 'The matrix' })).toContainText('d12');
  await expect(ilse.button('Craft a spell')).toBeHidden();
  await tapCell(ilse, 'Oppose, Outspoken');
  await ilse.looksRight('rules-02-player');

  await narrator.openTab('Cast');
  await openSheet(narrator, 'Ilse');
  await narrator.looksRight('rules-03-cast');
  await narrator.press('Edit');
  await narrator.dialog.getByLabel('Awareness').selectOption('d20');
  await narrator.looksRight('rules-04-edit');
  await narrator.submit('Save');
  await narrator.decide('Call for a roll');
  await narrator.choose('Kind', 'Save');
  await narrator.fill({ 'Success takes': 11 });
  await narrator.looksRight('rules-05-call');
  await narrator.submit('Ask for it');
  await ilse.decide('Roll · 50% success');
  await narrator.openTab('Table');
  await expect(latestRoll(narrator)).toContainText(/Awareness save.*where success takes 11/s);

  await test.step('G3 the same die is read against another threshold', async () => {
    await narrator.press("Correct Ilse's roll");
    await narrator.fill({ 'Success takes': 6 });
    await narrator.choose('Outcome', 'Success');
    await narrator.looksRight('rules-06-reread');
    await narrator.submit('Read it again');
    await expect(latestRoll(ilse)).toContainText(/Ilse succeeds.*where success takes 6/s);
  });

  await test.step('M17 gear runs out', async () => {
    await ilse.press('Add a thing');
    await flip(ilse, 'It runs out');
    await ilse.fill({ Name: 'Calling card', 'Uses left': 1 });
    await ilse.submit('Save');
    await tapCell(ilse, 'Persuade, Flash');
    await tick(ilse, 'Calling card');
    await ilse.decide(/^Roll · /);
    await expect(ilse.button('Use Calling card')).toBeDisabled();
  });

  await test.step('M15 Lore is proposed, and a Detail is struck at no cost to its author', async () => {
    await ilse.press('Lore or Detail…', ilse.cast);
    await ilse.choose('Kind', /^Lore/);
    await ilse.choose('Or pick one', 'Owes a debt');
    await flip(ilse, 'Propose it instead');
    await ilse.submit('Propose it');
    await expect(narrator.dock).toContainText('Ilse proposes Lore');
    await narrator.looksRight('rules-07-proposal');
    await narrator.decide('Accept');
    await expect(ilse.cast).toContainText('Owes a debt');

    const numbers = ilse.page.getByRole('group', { name: "Ilse's numbers" });
    await ilse.press('Lore or Detail…', ilse.cast);
    await ilse.choose('Or pick one', 'Hidden');
    await ilse.submit(/^Add it/);
    await narrator.press(/^Detail.*Hidden/, narrator.stage);
    await narrator.looksRight('rules-08-card');
    await narrator.press('Strike', narrator.dialog);
    await narrator.submit('Strike');
    await expect(ilse.cast).not.toContainText('Hidden');
    await expect(numbers).toContainText('★ 3 · gold 1');
  });
});

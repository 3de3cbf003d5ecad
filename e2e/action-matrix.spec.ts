import {
  cell,
  flip,
  latestRoll,
  matrixNarrator,
  openSheet,
  readyPlayer,
  rollShowing,
  tapCell,
  tick,
  useRealDice,
} from './support/action-matrix.ts';
import { expect, test } from './support/fixtures.ts';

test('on a phone, from building a character to a crafted spell', async ({ group }) => {
  const narrator = await matrixNarrator(group);
  const pip = await group.player('Pip');
  const place = async (...names: string[]) => {
    for (const name of names) await pip.press(new RegExp(`^${name}\\b`), pip.dialog);
  };

  await test.step('M2 to M5 one tap places one die', async () => {
    await pip.looksRight('matrix-01-welcome');
    await pip.press('Build my own');
    await place('Fiddle(?!,)', 'Consider(?!,)');
    await expect(cell(pip.dialog, 'Fiddle, Sneaky')).toHaveText('70%');
    await pip.looksRight('matrix-02-actions');
    await pip.closeDialog();
    await pip.page.reload();
    await pip.press('Build my own');
    await place('Move(?!,)', 'Attack(?!,)', 'Influence(?!,)');
    await place('Sneaky', 'Clever', 'Quick', 'Careful', 'Flash');
    await expect(cell(pip.dialog, 'Fiddle, Sneaky')).toHaveText('91%');
    // A second tap on a cell takes its die back, so it never holds two.
    await place('Aid, Bold', 'Aid, Bold', 'Fiddle, Sneaky', 'Aid, Bold', 'Move, Quick');
    await pip.looksRight('matrix-03-cells');
    await pip.isAccessible();
    await place('Attack, Sneaky', 'Consider, Clever', 'Influence, Flash');
    await place('Reflexes', 'Plot Relevance', 'Awareness');
    await pip.looksRight('matrix-04-saves');
    await place('Savoir-Faire', 'Mental');
    await place('Fiddle(?!,)', 'Move(?!,)');
    await expect(pip.button(/^Attack d/, pip.dialog)).toBeHidden();
    await pip.looksRight('matrix-05-stars');
    await place('Sneaky');
    await pip.fill({
      Name: 'P'.repeat(41),
      '★ Fiddle: its Lore (optional)': 'Mice fetch the tools',
    });
    await pip.press('Play this character');
    await expect(pip.dialog.getByRole('alert')).toContainText('too long');
    await pip.fill({ Name: 'Pip' });
    await pip.looksRight('matrix-06-name');
    await pip.submit('Play this character');
    await expect(cell(pip.cast, 'Fiddle, Sneaky')).toHaveText(/97%\s*\+d10/);
  });

  await test.step('M10 M16 a starred roll with a skill, on the dice of the server', async () => {
    await pip.press('Add skill');
    await pip.fill({ Name: 'Lockpicks' });
    await pip.submit('Save');
    await tapCell(pip, 'Attack, Bold');
    await expect(pip.dock).toContainText('Roll · 25% success');
    await expect(pip.dock).not.toContainText('★ Star');
    await tapCell(pip, 'Fiddle, Sneaky');
    await tick(pip, 'Lockpicks');
    await expect(pip.dock).toContainText('Roll · 99% success');
    await tick(pip, '★ Star');
    await pip.looksRight('matrix-07-sheet');
    await pip.isAccessible();
    await pip.decide('Roll · >99% success');
    await expect(latestRoll(pip).getByRole('img')).toHaveCount(5);
    await expect(latestRoll(narrator)).toContainText('with Lockpicks and a star point');
    await expect(pip.page.getByRole('group', { name: "Pip's numbers" })).toContainText('★ 2');
  });

  await test.step('M11 M12 a wound, in a cell that the player picks', async () => {
    await useRealDice(narrator);
    await openSheet(narrator, 'Pip');
    await narrator.press('Wound');
    await narrator.submit('Give wound 1');
    await expect(pip.dock).toContainText('Plot Relevance save');
    await pip.looksRight('matrix-08-save');
    await rollShowing(pip, 5);
    await pip.touch(cell(pip.dock, 'Attack, Bold'));
    await pip.looksRight('matrix-09-pick');
    await pip.decide('Mark 1/1');
    await expect(pip.stage.getByRole('article', { name: 'Wound' })).toContainText(
      'Attack, Bold picked',
    );
    await pip.looksRight('matrix-10-wound');
    await tapCell(pip, 'Attack, Bold');
    await expect(pip.dock).toContainText(/Disadvantage.*Roll · 6% success/s);
    await pip.looksRight('matrix-11-disadvantage');
    await rollShowing(pip, 4, 1, 3, 2);
    await expect(latestRoll(pip)).toContainText(/mixed result.*Rolled 3/s);
    await expect(latestRoll(pip).getByRole('group', { name: 'Pool 2' })).toContainText(
      'lower: counts',
    );
    await pip.looksRight('matrix-12-mixed');
    await narrator.looksRight('matrix-desk-01');
    await pip.decide(/^Better placed/);
  });

  await test.step('M8 M15 a boon, and its free Detail passing into Lore', async () => {
    await tapCell(pip, 'Fiddle, Bold');
    await rollShowing(pip, 9, 1, 2);
    await expect(latestRoll(pip)).toContainText(/boon.*a better position.*Mice fetch the tools/s);
    await pip.looksRight('matrix-13-boon');
    await pip.isAccessible();
    await pip.press('Add a free Detail');
    await pip.fill({ 'What is true': 'The vault stands open' });
    await pip.looksRight('matrix-14-detail');
    await pip.submit('Add it · free');
    await pip.openTab('Journal');
    const journal = pip.page.getByRole('region', { name: 'Journal' });
    await expect(journal.getByRole('article')).toContainText('Detail · Pip');
    await pip.looksRight('matrix-15-journal');
    await pip.press(/^Make it Lore/, journal);
    await expect(journal.getByRole('article')).toContainText('Lore · Pip');
    await expect(pip.page.getByRole('group', { name: "Pip's numbers" })).toContainText(
      '★ 2 · gold 0',
    );
  });

  await test.step('M18 M19 a spell is crafted, becomes known and is cast', async () => {
    await pip.openTab('Sheet');
    await pip.press('Craft a spell');
    await pip.fill({ 'What it should do (or just say it)': 'A door of smoke' });
    await pip.submit('Ask the narrator');
    for (const name of ['Consider, Bold', 'Fiddle, Flash'])
      await narrator.touch(cell(narrator.dock, name));
    await narrator.looksRight('matrix-desk-02-plan');
    await narrator.decide('Set 2 steps');
    await expect(pip.dock).toContainText('Step 1 of 2');
    await rollShowing(pip, 3, 1);
    await expect(pip.dock).toContainText('Step 2 of 2');
    await pip.looksRight('matrix-16-craft');
    await rollShowing(pip, 6, 1);
    await expect(narrator.dock).toContainText("Pip's spell works");
    await narrator.looksRight('matrix-desk-03-crafted');
    await narrator.decide('Make it known');
    await pip.openTab('Sheet');
    await expect(pip.cast).toContainText('Strained by step 1');
    await pip.button('Cast A door of smoke').scrollIntoViewIfNeeded();
    await pip.looksRight('matrix-17-kit');
    await pip.press('Cast A door of smoke');
    await pip.decide(/^Roll for me/);
    await expect(latestRoll(narrator)).toContainText('Fiddle, Flash, with A door of smoke');
  });
});

test('the narrator runs a fight, mends a roll and ends the scene', async ({ group }) => {
  const narrator = await matrixNarrator(group);
  const bram = await readyPlayer(group, 'Bram', 'The Knight');
  await useRealDice(narrator);
  await narrator.press('Start a scene');
  await narrator.fill({ Title: 'The toll bridge' });
  await narrator.submit('Start the scene');

  await test.step('M20 an attack, and G3 voiding it', async () => {
    await narrator.decide('Start a fight');
    await narrator.press('Add quick NPCs', narrator.dialog);
    await narrator.fill({ Name: 'Troll' });
    await narrator.choose('Falls after', '3 hits');
    await narrator.submit('Add');
    await narrator.submit('Begin round 1');
    await bram.decide(/^Attack…/);
    await bram.looksRight('matrix-18-attack');
    await rollShowing(bram, 9, 1, 1);
    await expect(narrator.dock).toContainText('Troll takes 2 hits.');
    await narrator.looksRight('matrix-desk-04-consequence');
    await narrator.decide('Confirm');
    await expect(bram.stage.getByRole('img', { name: '1 hits left' })).toBeVisible();
    await bram.looksRight('matrix-19-fight');
    await narrator.press("Correct Bram's roll");
    await flip(narrator, 'Void it');
    await narrator.submit('Void the roll');
    await expect(bram.stage.getByRole('img', { name: '3 hits left' })).toBeVisible();
    await bram.decide(/^Attack…/);
    await rollShowing(bram, 2, 1, 1);
    await narrator.decide('Confirm');
  });

  await test.step('M14 a blow that would take Bram out', async () => {
    await narrator.decide('More…');
    await narrator.dock.getByRole('switch', { name: 'It would take them out' }).click();
    await narrator.looksRight('matrix-desk-05-foes');
    await narrator.isAccessible();
    await narrator.decide('Attack');
    await rollShowing(bram, 1);
    await expect(bram.dock).toContainText('Extra save: Troll attacks');
    await rollShowing(bram, 6);
    await expect(bram.story).toContainText('Bram stays in the story.');
  });

  await test.step('M12 M13 a wound that chance places, and its treatment', async () => {
    await narrator.decide('Next round');
    await bram.decide('Pass');
    await narrator.decide('Attack');
    await rollShowing(bram, 1);
    await narrator.decide('Confirm');
    await expect(bram.dock).toContainText('Plot Relevance save');
    await rollShowing(bram, 1);
    await expect(bram.stage.getByRole('article', { name: 'Wound' })).toContainText('drawn');
    await narrator.press('Stop the fight');
    await narrator.submit('Stop the fight');
    // Of two like cells, at least one was spared.
    await bram.openTab('Sheet');
    await bram.touch(
      bram.cast.getByRole('button', { name: /^Aid, (Bold|Careful): \d+%$/ }).first(),
    );
    await bram.touch(bram.dock.getByRole('radio', { name: 'Bram' }));
    await rollShowing(bram, 5, 1);
    await expect(latestRoll(bram)).toContainText('Bram is healed of wound 1.');
  });

  await test.step('M9 an opposed roll, and M10 an award', async () => {
    await narrator.decide('Call for a roll');
    await narrator.looksRight('matrix-desk-06-call');
    await narrator.choose('Kind', 'Opposed');
    await narrator.looksRight('matrix-desk-07-opposed');
    await narrator.submit(/^Ask for it/);
    await rollShowing(bram, 10, 1, 1);
    await expect(latestRoll(narrator)).toContainText(
      /Bram succeeds with a boon.*10 against [1-6]/s,
    );
    await narrator.press('Award stars');
    await narrator.choose('To whom', /^Bram/);
    await narrator.submit('Award');
    await expect(bram.page.getByRole('group', { name: "Bram's numbers" })).toContainText('★ 4');
  });

  await test.step("M15 the scene's end asks about its Details", async () => {
    await narrator.press('End scene');
    await narrator.dock.getByRole('radio', { name: 'Make it Lore' }).click();
    await narrator.decide('Done');
    await expect(bram.story).toContainText('A Detail passes into Lore: Left open');
  });
});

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
  await narrator.fill({ 'Approach 1': 'Outspoken' });
  await narrator.looksRight('matrix-20-setup');
  await narrator.submit('Save');
  await narrator.closeDialog();

  const ilse = await group.player('Ilse', false);
  await ilse.press('Surprise me');
  await ilse.submit('Play this character');
  await expect(ilse.cast.getByRole('group', { name: 'The matrix' })).toContainText('d12');
  await expect(ilse.button('Craft a spell')).toBeHidden();
  await tapCell(ilse, 'Oppose, Outspoken');
  await ilse.looksRight('matrix-desk-08-player');

  await narrator.openTab('Cast');
  await openSheet(narrator, 'Ilse');
  await narrator.looksRight('matrix-21-cast');
  await narrator.press('Edit');
  await narrator.dialog.getByLabel('Awareness').selectOption('d20');
  await narrator.looksRight('matrix-22-edit');
  await narrator.submit('Save');
  await narrator.decide('Call for a roll');
  await narrator.choose('Kind', 'Save');
  await narrator.fill({ 'Success takes': 11 });
  await narrator.looksRight('matrix-23-call');
  await narrator.submit('Ask for it');
  await ilse.decide('Roll · 50% success');
  await narrator.openTab('Table');
  await expect(latestRoll(narrator)).toContainText(/where success takes 11.*Awareness save/s);

  await test.step('G3 the same die is read against another threshold', async () => {
    await narrator.press("Correct Ilse's roll");
    await narrator.fill({ 'Success takes': 6 });
    await narrator.choose('Outcome', 'Success');
    await narrator.looksRight('matrix-24-reread');
    await narrator.submit('Read it again');
    await expect(latestRoll(ilse)).toContainText(/Ilse succeeds.*where success takes 6/s);
  });

  await test.step('M17 gear runs out', async () => {
    await ilse.press('Add gear');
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
    await narrator.looksRight('matrix-25-proposal');
    await narrator.decide('Make it so');
    await expect(ilse.cast).toContainText('Owes a debt');

    const numbers = ilse.page.getByRole('group', { name: "Ilse's numbers" });
    await ilse.press('Lore or Detail…', ilse.cast);
    await ilse.choose('Or pick one', 'Hidden');
    await ilse.submit(/^Add it/);
    await narrator.press(/^Detail.*Hidden/, narrator.stage);
    await narrator.looksRight('matrix-26-card');
    await narrator.press('Strike', narrator.dialog);
    await narrator.submit('Strike');
    await expect(ilse.cast).not.toContainText('Hidden');
    await expect(numbers).toContainText('★ 3 · gold 1');
  });
});

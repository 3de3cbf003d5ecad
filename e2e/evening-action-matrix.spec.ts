import {
  allShow,
  cell,
  latestRoll,
  matrixNarrator,
  openSheet,
  readyPlayer,
  rollShowing,
  tapCell,
  tick,
} from './support/action-matrix.ts';
import {
  closeEvening,
  movingParts,
  openEvening,
  pressKey,
  useRealDice,
  whileAway,
  zoomedIn,
} from './support/evening.ts';
import { expect, test } from './support/fixtures.ts';
import type { Person } from './support/person.ts';

const attack = (player: Person, foe: string) =>
  player.decide(/^Attack…/, new RegExp(`^Roll against ${foe}`));

test('an evening of Action Matrix, with a narrator, four phones and the shared screen', async ({
  group,
}) => {
  group.hasForecasts = true;
  const narrator = await matrixNarrator(group);
  const tv = await group.television(narrator);
  const [pip, bram, ilse] = [
    await group.player('Pip'),
    await group.player('Bram'),
    await group.player('Ilse'),
  ];
  const place = async (...names: string[]) => {
    for (const name of names) await pip.press(new RegExp(`^${name}\\b`), pip.dialog);
  };

  await test.step('a ready-made character takes one tap, and a quick build five', async () => {
    await bram.looksRight('matrix-01-welcome');
    await bram.press(/^The Knight/);
    await expect(cell(bram.cast, 'Move, Bold')).toBeVisible();
    expect(bram.taps, 'from the link to a ready-made character').toBe(2);
    const taps = await ilse.tapsFor(async () => {
      await ilse.press('Build my own');
      await ilse.press(/^Aid(?!,)/, ilse.dialog);
      await ilse.press('Deal this step');
      await ilse.press('Finish it for me');
      await ilse.submit('Play this character');
    });
    expect(taps).toBe(5);
    await expect(ilse.cast).toContainText('★ Aid');
  });

  await test.step('M2 to M5 one tap places one die', async () => {
    await pip.press('Build my own');
    await place('Fiddle(?!,)', 'Consider(?!,)');
    await expect(cell(pip.dialog, 'Fiddle, Sneaky')).toContainText('70%');
    await pip.looksRight('matrix-02-actions');
    await pip.closeDialog();
    await pip.page.reload();
    await pip.press('Build my own');
    await place('Move(?!,)', 'Attack(?!,)', 'Influence(?!,)');
    await place('Sneaky', 'Clever', 'Quick', 'Careful', 'Flash');
    await expect(cell(pip.dialog, 'Fiddle, Sneaky')).toContainText('91%');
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
      "Character's name": 'P'.repeat(41),
      '★ Fiddle: its Lore (optional)': 'Mice fetch the tools',
    });
    await pip.press('Play this character');
    await expect(pip.dialog.getByRole('alert')).toContainText('too long');
    await pip.fill({ "Character's name": 'Pip' });
    await pip.looksRight('matrix-06-name');
    await pip.submit('Play this character');
    await expect(cell(pip.cast, 'Fiddle, Sneaky')).toHaveText(/10\s*97%/);
  });

  await openEvening(
    narrator,
    'The toll bridge',
    'A hut, a chain across the road, and something *large* under the arch.',
  );
  await tv.looksRight('matrix-07-tv-scene');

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
    await pip.looksRight('matrix-08-sheet');
    await pip.isAccessible();
    await pip.decide('Roll · >99% success');
    await expect(latestRoll(pip).getByRole('img')).toHaveCount(5);
    await expect(latestRoll(narrator)).toContainText('with Lockpicks and a star point');
    await expect(pip.page.getByRole('group', { name: "Pip's numbers" })).toContainText('★ 2');
  });

  await test.step('M9 a negotiation', async () => {
    await useRealDice(narrator);
    await narrator.press('Add NPCs');
    await narrator.fill({ Name: 'Troll' });
    await narrator.choose('Falls after', '6 hits');
    await narrator.looksRight('matrix-09-quick-npc');
    await narrator.submit('Add');
    await narrator.decide('Call for a roll');
    await narrator.looksRight('matrix-10-call');
    await narrator.choose('Kind', 'Opposed');
    await narrator.choose('Begun by', 'Bram');
    await narrator.dialog.getByLabel('Bram rolls').selectOption('Influence, Bold');
    await narrator.dialog.getByLabel('Troll rolls').selectOption('Savoir-Faire save');
    await narrator.fill({ 'What for (optional)': 'Half the toll, and no more' });
    await narrator.looksRight('matrix-11-opposed');
    await narrator.submit(/^Ask for it/);
    await bram.looksRight('matrix-12-asked');
    await rollShowing(bram, 1, 10);
    await expect(latestRoll(tv)).toContainText(/Bram succeeds with a boon.*10 against [1-6]/s);
    await tv.looksRight('matrix-13-tv-opposed');
    await narrator.press('Award stars');
    await narrator.choose('To whom', /^Bram/);
    await narrator.submit('Award');
    await expect(bram.page.getByRole('group', { name: "Bram's numbers" })).toContainText('★ 4');
  });

  await test.step('M11 M12 a wound, in a cell that the player picks', async () => {
    await openSheet(narrator, 'Pip');
    await narrator.press('Wound');
    await narrator.submit('Give wound 1');
    await narrator.press(/^Pip/, narrator.cast);
    await expect(pip.dock).toContainText('Plot Relevance save');
    await pip.looksRight('matrix-14-save');
    await rollShowing(pip, 5);
    await pip.touch(cell(pip.dock, 'Attack, Bold'));
    await pip.looksRight('matrix-15-pick');
    await pip.decide('Mark 1/1');
    await expect(pip.stage.getByRole('article', { name: 'Wound' })).toContainText(
      'Attack, Bold picked',
    );
    await pip.looksRight('matrix-16-wound');
    await tapCell(pip, 'Attack, Bold');
    await expect(pip.dock).toContainText(/Disadvantage.*Roll · 6% success/s);
    await pip.looksRight('matrix-17-disadvantage');
    await rollShowing(pip, 4, 1, 3, 2);
    await expect(latestRoll(pip)).toContainText(/mixed result.*Rolled 3/s);
    await expect(latestRoll(pip).getByRole('group', { name: 'Pool 2' })).toContainText(
      'lower: counts',
    );
    await pip.looksRight('matrix-18-mixed');
    await narrator.looksRight('matrix-19-narrator-free-play');
    await pip.decide(/^Better placed/);
  });

  await test.step('M8 M15 a boon, and its free Detail passing into Lore', async () => {
    await tapCell(pip, 'Fiddle, Bold');
    await rollShowing(pip, 9, 1, 2);
    await expect(latestRoll(pip)).toContainText(/a better position.*boon.*Mice fetch the tools/s);
    await pip.looksRight('matrix-20-boon');
    await pip.isAccessible();
    await pip.press('Add a free Detail');
    await pip.fill({ 'What is true': 'The vault stands open' });
    await pip.looksRight('matrix-21-detail');
    await pip.submit('Add it · free');

    await pip.openTab('Journal');
    const journal = pip.page.getByRole('region', { name: 'Journal' });
    await expect(journal.getByRole('article')).toContainText('Detail · The toll bridge');
    await pip.looksRight('matrix-22-journal');
    await pip.press('Make it Lore', journal);
    await pip.submit('Make it Lore');
    await expect(journal.getByRole('article')).toContainText('Lore · The toll bridge');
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
    await narrator.looksRight('matrix-23-plan');
    await narrator.decide('Set 2 steps');
    await expect(pip.dock).toContainText('Step 1 of 2');
    await rollShowing(pip, 3, 1);
    await expect(pip.dock).toContainText('Step 2 of 2');
    await pip.looksRight('matrix-24-craft');
    await rollShowing(pip, 6, 1);
    await expect(narrator.dock).toContainText("Pip's spell works");
    await narrator.looksRight('matrix-25-crafted');
    await narrator.decide('Make it known');
    await pip.openTab('Sheet');
    await expect(pip.cast).toContainText('Strained by step 1');
    await pip.button('Cast A door of smoke').scrollIntoViewIfNeeded();
    await pip.looksRight('matrix-26-kit');
    await pip.press('Cast A door of smoke');
    await allShow(pip, 2);
    await expect(latestRoll(narrator)).toContainText('Fiddle, Flash, with A door of smoke');
    await pip.decide(/^Partway/);
  });

  await test.step('M20 a fight against six', async () => {
    await narrator.decide('Start a fight');
    await narrator.press('Add NPCs', narrator.dialog);
    await narrator.fill({ Name: 'Bridge goblin', 'How many': 5 });
    await narrator.dialog.getByLabel('Rolls').selectOption('d2');
    await narrator.submit('Add 5');
    await expect(narrator.dialog).toContainText('The party prevails');
    await narrator.looksRight('matrix-27-start');
    await narrator.submit('Begin round 1');
    await bram.openTab('Sheet');
    await expect(bram.button(/^Reflexes/, bram.cast)).toBeDisabled();
    await bram.openTab('Table');
    await bram.looksRight('matrix-28-turn');
    await bram.decide(/^Attack…/);
    await tick(bram, 'Longsword');
    await bram.looksRight('matrix-29-targets');
    await bram.isAccessible();
    await bram.decide(/^Roll against Bridge goblin 1/);
    await allShow(bram, 8);
    await narrator.decide('Confirm');
    await expect(bram.story).toContainText('Bridge goblin 1 is taken out.');
  });

  await test.step('G3 a mistake to correct', async () => {
    await narrator.press("Correct Bram's roll");
    await narrator.submit(/^Void it/);
    await expect(bram.button(/^On stage: Bridge goblin/)).toHaveAccessibleName(/×\d/);
    await expect(bram.button(/^On stage: .*taken out/)).toHaveCount(0);
    expect(await bram.tapsFor(() => attack(bram, 'Troll')), 'an attack').toBe(2);
    await allShow(bram, 8);
    await expect(latestRoll(bram)).toContainText('with Longsword');
    await attack(pip, 'Troll');
    await allShow(pip, 2);
    await expect(narrator.dock).toContainText(
      /Bram strikes. Troll takes 2 hits.*Pip strikes. Troll takes a hit.*Left open/s,
    );
    await narrator.looksRight('matrix-30-consequences');
    await narrator.decide('Confirm all');
    await expect(bram.button(/^On stage: Troll,.* 3 hits left/)).toBeVisible();
  });

  const tam = await readyPlayer(group, 'Tam', 'The Minstrel');

  await test.step('a late arrival, and a dead phone', async () => {
    await tam.looksRight('matrix-31-late');
    expect(await tam.tapsFor(() => tam.decide('Pass')), 'passing').toBe(1);
    await whileAway(ilse, async () => {
      await expect(narrator.dock).toContainText('Waiting for Ilse (away) to act');
      await narrator.decide(/^Move on/);
    });
    await expect(ilse.story).toContainText('Ilse makes no roll this round.');
  });

  await test.step('M21 a grave wound puts Bram down', async () => {
    await narrator.looksRight('matrix-32-foes');
    await narrator.isAccessible();
    await zoomedIn(narrator, async () => {
      await narrator.openTab('Table');
      await expect(narrator.button('All attack')).toBeInViewport({ ratio: 1 });
      await narrator.looksRight('matrix-33-zoomed');
    });
    await narrator.decide('One attack…');
    await narrator.looksRight('matrix-34-one-attack');
    await narrator.submit('Attack');
    await expect(bram.dock).toContainText(/Troll attacks.*Beat their d6.*Roll · 25% success/s);
    await bram.looksRight('matrix-35-defence');
    await rollShowing(bram, 1);
    // The troll's die is the server's, so the narrator makes sure of the wound.
    await narrator.decide('Change…');
    await narrator.fill({ Wounds: 1, 'A Detail on Bram': '' });
    await narrator.dialog.getByRole('switch', { name: /^A crushing blow/ }).check();
    await narrator.looksRight('matrix-36-change');
    await narrator.submit('Confirm');
    await expect(bram.dock).toContainText('Succeed, or you are down.');
    await bram.looksRight('matrix-37-grave');
    await rollShowing(bram, 1);
    await expect(bram.stage.getByRole('article', { name: 'Wound' })).toContainText('drawn');
    expect(await movingParts(bram)).toBe(0);
    await expect(bram.page.getByRole('group', { name: "Bram's numbers" })).toContainText('down');
    await bram.looksRight('matrix-38-down');
    await tv.looksRight('matrix-39-tv-down');
    await narrator.decide('Next round');
  });

  await test.step('M13 M20 Bram is helped up, in a round that takes the narrator four keys', async () => {
    await tapCell(tam, 'Aid, Bold');
    await tam.looksRight('matrix-40-treat');
    await tam.decide(/^Treat Bram/);
    await allShow(tam, 4);
    await expect(latestRoll(tam)).toContainText('Bram is healed of wound 1. Bram gets up.');
    await ilse.decide('Pass');
    for (const [player, face] of [
      [pip, 4],
      [bram, 8],
    ] as const) {
      await attack(player, 'Troll');
      await allShow(player, face);
    }
    await expect(narrator.dock).toContainText('What comes of 2 rolls');
    const keys = await narrator.tapsFor(async () => {
      await pressKey(narrator, 'y', 'Confirm all');
      await pressKey(narrator, 'a', 'All attack');
      await expect(narrator.dock).toContainText('Waiting for 5 answers');
      await narrator.looksRight('matrix-41-saves-owed');
      await tv.looksRight('matrix-42-tv-saves-owed');
      await pip.looksRight('matrix-43-under-attack');
      // Each face is at least a goblin's best, so nobody is wounded. Ilse's may tie.
      for (const player of [bram, pip, tam, ilse, ilse])
        await rollShowing(player, player === ilse ? 2 : 3);
      await expect(narrator.stage.getByRole('list', { name: 'Under way' })).toBeHidden();
      const confirm = /^Confirm/;
      if (await narrator.button(confirm, narrator.dock).isVisible())
        await pressKey(narrator, 'y', confirm);
      await pressKey(narrator, 'n', 'Next round');
    });
    expect(keys).toBeLessThanOrEqual(4);
    await expect(pip.dock).toContainText('What does Pip do?');
    await narrator.looksRight('matrix-44-round-3');
    await tv.looksRight('matrix-45-tv-round-3');
  });

  await test.step("M15 the scene's end asks about its Details, and the recap tells the evening", async () => {
    await narrator.press('Stop the fight');
    await narrator.submit('Stop the fight');
    await narrator.confirm('End scene');
    await narrator.touch(
      narrator.dock
        .getByRole('group', { name: 'Pip: Left open' })
        .getByRole('radio', { name: 'Make it Lore' }),
    );
    await narrator.looksRight('matrix-46-sweep');
    await narrator.decide('Done');
    await closeEvening(narrator, tam);
    await expect(tam.dialog).toContainText(
      /The toll bridge.*(?=.*Bram is down).*Troll (is|are) taken out.*The fight is over in round 3.*part of the Lore: Left open/s,
    );
    await expect(tam.dialog, 'a voided blow').not.toContainText(/goblin 1[^.]* taken out/);
    await tam.looksRight('matrix-47-recap');
  });
});

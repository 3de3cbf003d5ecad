import { expect, test } from './support/fixtures.ts';
import {
  enterFaces,
  makeCharacter,
  openSheet,
  playerWith,
  setSwitch,
  setWounds,
  startCombat,
} from './support/twin-dice.ts';

test('from creation, through a death that prevents an attempt, to a proposal that becomes canon', async ({
  group,
}) => {
  const narrator = await group.narrator({ system: 'Twin Dice' });
  const maud = await group.player('Maud');
  await maud.looksRight('twin-01-creation');
  await maud.isAccessible();
  await makeCharacter(maud, 'Agile', 'Fiery');
  const odo = await playerWith(group, 'Odo', 'Clever', 'Perceptive');

  await test.step("T3 an attempt with the server's dice, made harder by the narrator", async () => {
    await maud.decide('Try something');
    await maud.fill({ 'What you do (optional)': 'I leap the gap before the lantern gutters out' });
    await maud.choose(/^Approach/, /^Bold/);
    await expect(maud.dialog).toContainText(/20% failure\s*80% success, with\s+30% critical/);
    await maud.looksRight('twin-02-try');
    await odo.decide('Try something');
    await odo.fill({ 'What you do (optional)': 'I light a lamp' });
    await maud.submit('Ask the narrator');
    await expect(narrator.dock).toContainText('Finesse, bold · 80%');
    await narrator.looksRight('twin-03-ruling');
    await narrator.decide('Change…');
    await narrator.choose('Difficulty', 'Harder');
    await narrator.looksRight('twin-04-terms');
    await narrator.submit('Call for the roll');
    await expect(maud.dock).toContainText('60% success');
    await maud.looksRight('twin-05-odds');
    await maud.decide(/^Roll/);
    await expect(maud.stage).toContainText(/of 3 dice · 2 needed · the odds were 60%/);

    // Odo's draft has outlasted all of that.
    await odo.submit('Ask the narrator');
    await expect(narrator.dock).toContainText('I light a lamp');
    await narrator.decide('It just works');
    await expect(odo.story).toContainText('Odo succeeds, with no need to roll.');
  });

  await test.step('T7 and G3 a wounded face fails, and the same dice are read again', async () => {
    await setSwitch(narrator, 'Real dice');
    await openSheet(narrator, 'Maud');
    await narrator.press('Harm', narrator.dialog);
    await narrator.fill({ Wounds: 2, 'Cause (optional)': 'Broken glass' });
    await narrator.submit('Roll the harm');
    await narrator.closeDialog();
    await enterFaces(maud, 7, 7);
    await expect(maud.dock).toContainText('7 is already scratched');
    await maud.looksRight('twin-06-wound');
    await enterFaces(maud, 2);
    await expect(odo.stage).toContainText('Maud: wounds on 2 and 7');

    await maud.decide('Try something');
    await maud.choose(/^Action/, /^Finesse/);
    await maud.choose(/^Approach/, /^Bold/);
    await maud.submit('Ask the narrator');
    await narrator.decide(/^Confirm/);
    await enterFaces(maud, 7, 4);
    const result = maud.stage.getByRole('article', { name: "Maud's attempt" }).first();
    await expect(result).toContainText(/In range, but 7 is wounded.*Out of range.*Failure/);
    await narrator.touch(narrator.button("Correct Maud's attempt").first());
    await narrator.choose('Approach', /^Forceful/);
    await narrator.submit('Read the same dice again');
    await expect(result).toContainText(/Success\s*1 of 2 dice/);
    await maud.looksRight('twin-07-result');
  });

  await test.step('T10 a range off the die is refused, and the draft is kept', async () => {
    await narrator.press('Add NPCs');
    await narrator.looksRight('twin-08-ready-made');
    await narrator.press(/^Stranger/);
    await narrator.fill({
      Name: 'Blade',
      'Action 1': 'scythe',
      'Action 1 from': 1,
      'Action 1 to': 8,
    });
    await narrator.press('Add');
    await expect(narrator.dialog.getByRole('alert')).toContainText(
      'off the die: a d6 shows 1 to 6',
    );
    await expect(narrator.dialog.getByLabel('Action 1', { exact: true })).toHaveValue('scythe');
    await narrator.looksRight('twin-09-editor');
    await narrator.isAccessible();
    await narrator.fill({ 'Action 1 to': 6 });
    await narrator.submit('Add');
    await odo.openTab('Sheet');
    await openSheet(odo, 'Blade');
    await expect(odo.dialog).toContainText('Attempt table');
    await expect(odo.dialog).not.toContainText(/scythe/i);
    await odo.closeDialog();
  });

  await test.step('T6 and T8 a death prevents a later attempt', async () => {
    await setWounds(narrator, 'Odo', [3, 4, 5]);
    await expect(odo.cast).toContainText('1 face from death');
    await odo.looksRight('twin-10-sheet');
    await odo.openTab('Table');
    await startCombat(narrator);
    await maud.looksRight('twin-11-declare');
    await odo.decide(/^Attack/, 'Blade');
    // Only real dice can be told what to show, so the fatal blow has to be a player's.
    await maud.decide(/^Attack/, 'Someone else…');
    await maud.looksRight('twin-12-targets');
    await maud.decide('Odo');
    await openSheet(narrator, 'Blade');
    await narrator.press('Take out of the fight');
    await narrator.closeDialog();
    await narrator.looksRight('twin-13-declared');
    await narrator.decide('Accept all and roll');
    await enterFaces(maud, 9, 1);
    await enterFaces(odo, 6, 6);

    await narrator.decide('Change…');
    await narrator.fill({ Wounds: 3 });
    await narrator.press('Apply');
    await expect(narrator.dialog.getByRole('alert')).toContainText('A success inflicts 0 to 2');
    await narrator.looksRight('twin-14-harm');
    await narrator.closeDialog();
    await narrator.decide('Risk 1 wound');
    await expect(narrator.dialog).toContainText('a 33% chance that this will take Odo out');
    await narrator.submit('Risk 1 wound');
    await enterFaces(odo, 6);
    await expect(
      maud.stage.getByRole('list', { name: 'The list' }).getByRole('listitem'),
    ).toContainText([
      /Maud attacks Odo.*wound on 6, and dies/,
      /Odo attacks Blade.*Odo is dead.*Prevented/,
    ]);
    await odo.looksRight('twin-15-death');
    await odo.isAccessible();
    await narrator.decide('End the combat');
    await odo.press('Make a new character');
    await odo.fill({ "Character's name": 'Pell' });
    await odo.submit('Take my place');
  });

  await test.step('T11 and T12 recovery, training and a proposal', async () => {
    await narrator.decide('Downtime');
    await narrator.submit('Begin the downtime');
    await maud.decide('Spend the time');
    await maud.submit('Ask the narrator');
    await narrator.touch(narrator.dock.getByRole('checkbox', { name: '2' }));
    await narrator.looksRight('twin-16-recovery');
    await narrator.decide('Approve');
    await expect(maud.story).toContainText('Maud: recovers from wound on 7.');

    await odo.decide('Spend the time');
    await odo.choose('To become', /^Strong/);
    await odo.looksRight('twin-17-training');
    await odo.submit('Ask the narrator');
    await expect(narrator.dock).toContainText('Pell wants to train');
    await narrator.decide('Approve');
    await expect(odo.story).toContainText('Pell: action die from d8 to d12.');

    await maud.decide('Propose');
    await maud.choose('Kind', 'Person');
    await maud.fill({ 'Title (optional)': 'Old Hesk', 'Details (optional)': 'A ferryman.' });
    await maud.submit('Ask the narrator');
    await maud.looksRight('twin-18-proposal');
    await narrator.decide('Amend…');
    await narrator.fill({ Details: 'A ferryman who owes the wrong people.' });
    await narrator.submit('Make it canon');
    await narrator.decide('End the downtime');
    await odo.openTab('Journal');
    await expect(odo.page.getByRole('region', { name: 'Journal' })).toContainText(
      /Old Hesk.*Canon.*Maud.*owes the wrong people/,
    );
  });
});

test('T6 a round of four players against six goons takes a dozen taps at most', async ({
  group,
}) => {
  const narrator = await group.narrator({ system: 'Twin Dice' });
  const player = await playerWith(group, 'Maud', 'Strong', 'Level-headed');
  await player.openTab('Sheet');
  for (const name of ['Odo', 'Pell', 'Ines']) {
    await player.press('Another character');
    await player.fill({ "Character's name": name });
    await player.choose(/action die/, 'Strong');
    await player.choose(/approach die/, 'Level-headed');
    await player.submit('Take my place');
  }
  await player.openTab('Table');
  await narrator.press('Add NPCs');
  await narrator.press(/^Thug/);
  await narrator.fill({ 'How many': 6 });
  await narrator.submit('Add 6');
  await startCombat(narrator);
  for (const goon of [1, 2, 3, 4]) await player.decide(/^Attack/, `Thug ${goon}`);

  const latecomer = await group.player('Tam');
  await narrator.decide('Accept all and roll');
  let taps = 1;
  const current = narrator.stage.locator('[aria-current=true] .told').first();
  await expect(narrator.stage.getByRole('listitem')).toHaveCount(10);
  while (await current.isVisible()) {
    const reading = await current.innerText();
    const risk = narrator.button(/^Risk/, narrator.dock);
    await narrator.decide((await risk.isVisible()) ? 'Prevent' : /^Next /);
    await expect(current.filter({ hasText: reading })).toBeHidden();
    if (++taps === 4) {
      await narrator.looksRight('twin-20-list');
      await player.looksRight('twin-21-list');
      await narrator.isAccessible();
      await narrator.page.setViewportSize({ width: 360, height: 640 });
    }
    if (taps === 5) await narrator.looksRight('twin-22-narrator-phone');
  }
  await expect(latecomer.stage.getByRole('heading', { name: 'Who will you be?' })).toBeInViewport();
  await narrator.decide('Next round');
  await expect(player.dock).toContainText('What does Maud do?');
  expect(taps + 1).toBeLessThanOrEqual(12);

  await test.step("the rest of the narrator's table fits a phone", async () => {
    await narrator.press('Stop the combat here');
    await narrator.looksRight('twin-23-idle');
    await narrator.decide('Call for an attempt');
    await narrator.choose('Who', /^Thug 6/);
    await narrator.looksRight('twin-24-call');
    await narrator.submit('Call for the roll');
    await expect(player.stage.getByRole('article', { name: "Thug 6's attempt" })).toBeVisible();
    await narrator.decide('Downtime');
    await narrator.submit('Begin the downtime');
    await narrator.openTab('Cast');
    await narrator.looksRight('twin-25-downtime');
    await openSheet(narrator, 'Thug 6');
    await narrator.looksRight('twin-26-npc');
    await narrator.press('Edit', narrator.dialog);
    await narrator.press('Add an action');
    await narrator.fill({ 'Action 4': 'throw sand' });
    await narrator.looksRight('twin-27-edit');
    await narrator.submit('Save');
    await expect(narrator.dialog).toContainText('Throw sand');
  });
});

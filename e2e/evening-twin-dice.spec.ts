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
import {
  makeCharacter,
  openSheet,
  playerWith,
  setWounds,
  startCombat,
} from './support/twin-dice.ts';

test('an evening of Twin Dice, with a narrator, four phones and the shared screen', async ({
  group,
}) => {
  group.hasForecasts = true;
  const narrator = await group.narrator({ system: 'Twin Dice' });
  const tv = await group.television(narrator);
  const maud = await group.player('Maud');
  await maud.looksRight('twin-01-creation');
  await maud.isAccessible();
  await makeCharacter(maud, 'Agile', 'Fiery');
  const odo = await playerWith(group, 'Odo', 'Clever', 'Perceptive');
  const ines = await playerWith(group, 'Ines');
  expect(ines.taps, 'from the link to a character with the dice on offer').toBe(2);
  await ines.looksRight('twin-02-seated');
  await openEvening(narrator, 'The flooded stair', 'Black water, and one lantern *going out*.');

  await test.step("T3 an attempt with the server's dice, made harder by the narrator", async () => {
    await maud.decide('Try something');
    await maud.fill({ 'What you do (optional)': 'I leap the gap before the lantern gutters out' });
    await maud.choose(/^Approach/, /^Bold/);
    await expect(maud.dialog).toContainText(/20% failure\s*80% success, with\s+30% critical/);
    await maud.looksRight('twin-03-try');
    await odo.decide('Try something');
    await odo.fill({ 'What you do (optional)': 'I light a lamp' });
    await maud.submit('Ask the narrator');
    await expect(narrator.dock).toContainText('Finesse, bold · 80%');
    await narrator.looksRight('twin-04-ruling');
    await narrator.decide('Change…');
    await narrator.choose('Difficulty', 'Harder');
    await narrator.looksRight('twin-05-terms');
    await narrator.submit('Call for the roll');
    await expect(maud.dock).toContainText('60% success');
    await maud.looksRight('twin-06-odds');
    await maud.decide(/^Roll/);
    await expect(tv.stage).toContainText('2 needed');
    await tv.looksRight('twin-07-tv-attempt');
    await expect(maud.stage).toContainText(/of 3 dice · 2 needed · the odds were 60%/);

    // Odo's draft has outlasted all of that.
    await odo.submit('Ask the narrator');
    await expect(narrator.dock).toContainText('I light a lamp');
    await narrator.decide('It just works');
    await expect(odo.story).toContainText('Odo succeeds, with no need to roll.');
  });

  await test.step('a negotiation', async () => {
    await narrator.decide('Call for an attempt');
    for (const name of [/^Ines/, /^Odo/]) await narrator.choose('Who', name);
    await narrator.choose(/^Action/, /^Consort/);
    await narrator.choose(/^Approach/, /^Calm/);
    await narrator.fill({ 'What for (optional)': 'Talk the ferryman down to a penny' });
    await narrator.looksRight('twin-08-call');
    await narrator.submit('Call for the roll');
    await expect(ines.dock).toContainText('77% success');
    await tv.looksRight('twin-09-tv-called');
    for (const player of [ines, odo]) await player.decide(/^Roll/);
    await expect(narrator.story).toContainText(
      /penny.*Ines (fails|succeeds).*penny.*Odo (fails|succeeds)/s,
    );
    await narrator.looksRight('twin-10-free-play');
    await ines.looksRight('twin-11-results');
  });

  await test.step('T6 a combat against six', async () => {
    await narrator.press('Add NPCs');
    await narrator.looksRight('twin-12-ready-made');
    await narrator.press(/^Thug/);
    await narrator.fill({ 'How many': 6 });
    await narrator.looksRight('twin-13-thugs');
    await narrator.submit('Add 6');
    await narrator.decide('Start a combat');
    await expect(narrator.dialog).toContainText('The party prevails');
    await narrator.looksRight('twin-14-start');
    await narrator.submit('Begin round 1');
    await maud.looksRight('twin-15-declare');
    expect(await maud.tapsFor(() => maud.decide(/^Attack/, /^Attack Thug 1/)), 'declaring').toBe(2);
    await maud.looksRight('twin-16-declared');
    await odo.decide(/^Unnerve/);
    await odo.looksRight('twin-17-targets');
    await expect(odo.button('Unnerve Thug 1, Maud too')).toBeVisible();
    await odo.decide('Unnerve Thug 2, 1 harm left');
  });

  const tam = await group.player('Tam');

  await test.step('a dead phone, and a late arrival', async () => {
    await whileAway(ines, async () => {
      await expect(narrator.dock).toContainText('Waiting for Ines (away) to declare');
      await narrator.decide('Play for…');
      await narrator.press(/^Ines to declare/);
      await narrator.looksRight('twin-18-standing-in');
      await narrator.decide(/^Defend/, 'Defend Ines');
    });
    await expect(ines.stage).toContainText('Ines defends');
    await expect(tam.stage.getByRole('heading', { name: 'Who will you be?' })).toBeInViewport();
    await tam.press('Take my place');
    await expect(tam.stage).toContainText('Joining next round: Tam');
    await tam.looksRight('twin-19-late');
    await tv.looksRight('twin-20-tv-declared');
  });

  await test.step('T6 the narrator reads the list by keyboard, a key for each attempt', async () => {
    const current = narrator.stage.locator('[aria-current=true] .told').first();
    const keys = await narrator.tapsFor(async () => {
      await pressKey(narrator, 'n', 'Accept all and roll');
      await expect(
        narrator.stage.getByRole('list', { name: 'The list' }).getByRole('listitem'),
      ).toHaveCount(9);
      for (let read = 0; await current.isVisible(); read++) {
        if (read === 3) {
          await narrator.looksRight('twin-21-list');
          await maud.looksRight('twin-22-list');
          await tv.looksRight('twin-23-tv-list');
          await narrator.isAccessible();
          await zoomedIn(narrator, async () => {
            await expect(narrator.button('Prevent')).toBeInViewport({ ratio: 1 });
            await narrator.looksRight('twin-24-zoomed');
          });
        }
        const reading = await current.innerText();
        // The rest of the evening needs Maud and Odo unhurt.
        if (/ (Maud|Odo)$/.test(reading) || (await narrator.button(/^Risk/).isVisible()))
          await pressKey(narrator, 'x', 'Prevent');
        else await pressKey(narrator, 'n', /^Next /);
        await expect(current.filter({ hasText: reading })).toBeHidden();
      }
      await narrator.looksRight('twin-25-round-over');
      await pressKey(narrator, 'n', 'Next round');
    });
    expect(keys).toBeLessThanOrEqual(11);
    expect(await tam.tapsFor(() => tam.decide('Sit out')), 'sitting out').toBe(1);
    await narrator.press('Stop the combat');
    await narrator.submit('Stop the combat');
  });

  await test.step('T7 and G3 a wounded face fails, and the same dice are read again', async () => {
    await useRealDice(narrator);
    await openSheet(narrator, 'Maud');
    await narrator.press('Harm', narrator.dialog);
    await narrator.fill({ Wounds: 2, 'Cause (optional)': 'Broken glass' });
    await narrator.submit('Roll the harm');
    await narrator.closeDialog();
    await maud.enterFaces(7);
    await maud.enterFaces(7);
    await expect(maud.dock).toContainText('7 is already scratched');
    await maud.looksRight('twin-26-wound');
    await maud.enterFaces(2);
    await expect(odo.stage).toContainText('Maud: wounds on 2 and 7');
    expect(await movingParts(odo)).toBe(0);
    await odo.looksRight('twin-27-harm');

    await maud.decide('Try something');
    await maud.choose(/^Action/, /^Finesse/);
    await maud.choose(/^Approach/, /^Bold/);
    await maud.submit('Ask the narrator');
    await narrator.decide(/^Confirm/);
    await maud.enterFaces(7, 4);
    const result = maud.stage.getByRole('article', { name: "Maud's attempt" }).first();
    await expect(result).toContainText(/In range, but 7 is wounded.*Out of range.*Maud fails/);
    await narrator.touch(narrator.button("Correct Maud's attempt").first());
    await narrator.choose('Approach', /^Forceful/);
    await narrator.looksRight('twin-28-correct');
    await narrator.submit('Read it again');
    await expect(result).toContainText(/Maud succeeds\s*1 of 2 dice/);
    await maud.looksRight('twin-29-result');
  });

  await test.step('T10 a range off the die is refused, and the draft is kept', async () => {
    await narrator.press('Add NPCs');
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
    await narrator.looksRight('twin-30-editor');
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
    await odo.looksRight('twin-31-sheet');
    await odo.openTab('Table');
    await startCombat(narrator, 'Maud', 'Odo', 'Blade');
    await odo.decide(/^Attack/, /^Attack Blade/);
    // Only real dice can be told what to show, so the fatal blow has to be a player's.
    await maud.decide(/^Attack/, 'Someone else…');
    await maud.decide('Attack Odo');
    await openSheet(narrator, 'Blade');
    await narrator.press('Leave fight');
    await narrator.closeDialog();
    await narrator.looksRight('twin-32-declared');
    await narrator.decide('Accept all and roll');
    await maud.enterFaces(9, 1);
    await odo.enterFaces(6, 6);

    await narrator.decide('Change…');
    await narrator.fill({ Wounds: 3 });
    await narrator.press('Apply');
    await expect(narrator.dialog.getByRole('alert')).toContainText('A success inflicts 0 to 2');
    await narrator.looksRight('twin-33-harm');
    await narrator.closeDialog();
    await narrator.decide('Risk 1 wound');
    await expect(narrator.dialog).toContainText('a 33% chance that this will take Odo out');
    await narrator.submit('Risk 1 wound');
    await odo.enterFaces(6);
    await expect(
      maud.stage.getByRole('list', { name: 'The list' }).getByRole('listitem'),
    ).toContainText([
      /Maud attacks Odo.*wound on 6, and dies/,
      /Odo attacks Blade.*Odo is dead.*Prevented/,
    ]);
    await odo.looksRight('twin-34-death');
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
    await narrator.looksRight('twin-35-recovery');
    await narrator.decide('Approve');
    await expect(maud.story).toContainText('Maud: recovers from wound on 7.');

    await odo.decide('Spend the time');
    await odo.choose('To become', /^Strong/);
    await odo.looksRight('twin-36-training');
    await odo.submit('Ask the narrator');
    await expect(narrator.dock).toContainText('Pell wants to train');
    await narrator.decide('Approve');
    await expect(odo.story).toContainText('Pell: action die from d8 to d12.');

    await maud.decide('Propose');
    await maud.choose('Kind', 'Person');
    await maud.fill({ 'Title (optional)': 'Old Hesk', 'Details (optional)': 'A ferryman.' });
    await maud.submit('Ask the narrator');
    await maud.looksRight('twin-37-proposal');
    await narrator.decide('Amend…');
    await narrator.fill({ Details: 'A ferryman who owes the wrong people.' });
    await narrator.submit('Make it canon');
    await narrator.decide('End the downtime');
    await odo.openTab('Journal');
    await expect(odo.page.getByRole('region', { name: 'Journal' })).toContainText(
      /Old Hesk.*Canon.*Maud.*owes the wrong people/,
    );
  });

  await closeEvening(narrator, tam);
  await expect(tam.dialog).toContainText(
    /The flooded stair.*is over in round 2.*Odo dies.*Old Hesk/s,
  );
  await tam.looksRight('twin-38-recap');
});

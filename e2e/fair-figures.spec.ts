import { percent } from '../apps/web/src/lib/ui/text.ts';
import * as matrix from './support/action-matrix.ts';
import { useRealDice } from './support/evening.ts';
import { expect, test } from './support/fixtures.ts';
import { SIZES } from './support/inspection.ts';
import type { Person } from './support/person.ts';
import * as twin from './support/twin-dice.ts';

test.use({ skipsTheDoor: true });

/** The smallest type on the screen, in pixels. */
const smallestType = ({ page }: Person) =>
  page.evaluate(() =>
    Math.min(
      ...[...document.querySelectorAll<HTMLElement>('figure *, table *, [role=group] bdi')]
        .filter((element) => element.offsetWidth && element.textContent?.trim())
        .map((element) => parseFloat(getComputedStyle(element).fontSize)),
    ),
  );

test('every half of a percent rounds up, however its sum came out', () => {
  const chances = [0.875, 0.875 - 1e-15, 0.375, 0.375 - 1e-15, 0.004, 0.996, 0, 1];
  expect(chances.map(percent)).toEqual(['88%', '88%', '38%', '38%', '<1%', '>99%', '0%', '100%']);
});

test('Twin Dice keeps what is typed, and asks again when a risk changes', async ({ group }) => {
  const narrator = await group.narrator({ system: 'Twin Dice' });
  const odo = await twin.playerWith(group, 'Odo', 'Clever');
  await useRealDice(narrator);

  await test.step('an attempt table outlasts Enter and a reload, unsent', async () => {
    await narrator.press('Add NPCs');
    await narrator.press(/^Stranger/, narrator.dialog);
    await narrator.fill({ 'Action 1': 'garrotte' });
    await narrator.dialog.getByLabel('Action 1', { exact: true }).press('Enter');
    await narrator.page.reload();
    await narrator.press('Add NPCs');
    await expect(narrator.dialog.getByLabel('Action 1', { exact: true })).toHaveValue('garrotte');
    await expect(narrator.cast).not.toContainText('Stranger');
    await narrator.looksRight('fair-01-table');
    await narrator.submit('Add');
  });

  await test.step('a long request leaves its own buttons and the main ones at hand', async () => {
    await narrator.page.setViewportSize(SIZES.phone);
    await narrator.decide('Downtime');
    await narrator.submit('Begin the downtime');
    await odo.decide('Propose');
    await odo.fill({ 'Details (optional)': 'A long tale of the road. '.repeat(60) });
    await odo.submit('Ask the narrator');
    await expect(narrator.button('End the downtime')).toBeInViewport({ ratio: 1 });
    await narrator.decide('Accept', 'End the downtime');
    await narrator.page.setViewportSize(SIZES.desktop);
  });

  await test.step('T9 consent to a risk lapses when it rises', async () => {
    await twin.setWounds(narrator, 'Odo', [3, 4, 5]);
    await twin.openSheet(narrator, 'Odo');
    await narrator.press('Harm', narrator.dialog);
    const consent = narrator.dialog.getByRole('switch', { name: /^Take the risk/ });
    await consent.check();
    await narrator.fill({ Wounds: 3 });
    await expect(narrator.dialog).toContainText('This will take Odo out');
    await expect(consent).not.toBeChecked();
    await narrator.fill({ Wounds: 1 });
    await consent.check();
    await narrator.looksRight('fair-02-risk');
    await narrator.submit('Roll the harm');
    await narrator.closeDialog();
  });

  await test.step('G8 a mistyped face that killed is put right', async () => {
    await odo.enterFaces(6);
    await expect(odo.stage).toContainText('Odo is dead');
    await narrator.press('Correct the harm to Odo');
    await narrator.press(/^Correct Odo's dice/);
    await narrator.fill({ 'Die 1, a d6': 1 });
    await narrator.submit('Correct the dice');
    await expect(odo.stage).toContainText('Odo: wound on 1');
    await odo.page.emulateMedia({ media: 'print' });
    const stroke = (face: Element) => getComputedStyle(face, '::after').animationName;
    expect(await odo.page.locator('.scratched').first().evaluate(stroke), 'on paper').toBe('none');
    await odo.page.emulateMedia({ media: 'screen' });
  });

  await test.step('the words of a declaration outlast a reload and a change of mind', async () => {
    await twin.startCombat(narrator, 'Odo', 'Stranger');
    await odo.decide(/^Attack/, /Change or describe/);
    await odo.fill({ 'What you do (optional)': 'I swing the lamp' });
    await odo.page.reload();
    await expect(odo.dock).toContainText('I swing the lamp');
    await odo.looksRight('fair-03-declaring');
    await odo.decide(/^Attack Stranger/, "Change Odo's attempt", /^Defend/);
    await expect(odo.dock).toContainText('I swing the lamp');
  });
});

test('Action Matrix loses no turn, choice or free Detail, and says when the fight is over', async ({
  group,
}) => {
  const narrator = await matrix.matrixNarrator(group);
  const pip = await matrix.readyPlayer(group, 'Pip', 'The Burglar');
  await useRealDice(narrator);
  await narrator.press('Add NPCs');
  await narrator.submit('Add');
  await matrix.openSheet(narrator, 'Pip');
  await narrator.press('Wound');
  await narrator.choose('Who picks the cells', 'Chance');
  await narrator.submit('Give wound 1');

  await pip.press('Add spell');
  await pip.fill({ Name: 'Mend' });
  await pip.dialog.getByLabel('Cell').selectOption('Aid, Careful');
  await pip.submit('Save');
  await narrator.decide('Start a fight');
  await narrator.submit('Begin round 1');

  await test.step('M13 M18 a healing spell has a patient, and its mixed result outlasts an attack', async () => {
    await pip.button(/^Cast Mend on Pip/).scrollIntoViewIfNeeded();
    await pip.looksRight('fair-04-spell');
    await pip.press(/^Cast Mend on Pip/);
    await matrix.allShow(pip, 2);
    await narrator.decide('All attack');
    await expect(pip.dock).toContainText('1 of 2');
    await pip.looksRight('fair-05-mixed');
    await pip.decide(/^Success at a cost/);
    await expect(pip.story).toContainText('Pip is healed of wound 1.');
    await narrator.press('Call it off');
    await narrator.decide('Next round');
  });

  await test.step('M15 a free Detail is on offer after a later roll', async () => {
    await matrix.tapCell(pip, 'Fiddle, Sneaky');
    await matrix.rollShowing(pip, 5, 1, 1);
    await narrator.decide('All attack');
    await matrix.rollShowing(pip, 10);
    await pip.press('Add a free Detail');
    await pip.choose('Or pick one', 'Hidden');
    await pip.submit('Add it · free');
    await pip.press(/^Detail.*Hidden/, pip.stage);
    await pip.press(/^Propose as Lore/);
    await expect(pip.button(/Proposed as Lore/)).toBeDisabled();
    await pip.looksRight('fair-06-proposed');
    await pip.closeDialog();
    await pip.openTab('Journal');
    await expect(pip.page.getByRole('region', { name: 'Journal' })).toContainText(
      'Detail · by Pip',
    );
    await pip.openTab('Table');
  });

  await narrator.press('Stop the fight');
  await narrator.submit('Stop the fight');
  await expect(pip.stage).toContainText('The fight is over in round 2.');
  await pip.looksRight('fair-07-over');

  await test.step('long names and charts stay legible on a phone', async () => {
    await narrator.press('Menu');
    await narrator.press('Array, names and stars');
    await narrator.fill({ 'Action 2': 'Contemplates' });
    await narrator.submit('Save');
    await pip.openTab('Sheet');
    await matrix.cell(pip.cast, 'Contemplates, Bold').scrollIntoViewIfNeeded();
    expect(await smallestType(pip)).toBeGreaterThanOrEqual(11);
    await pip.looksRight('fair-08-long-name');
    await matrix.cell(pip.cast, 'Contemplates, Bold').press('ArrowDown');
    await expect(matrix.cell(pip.cast, 'Aid, Bold')).toBeFocused();

    await pip.page.goto(`${group.home}odds/action-matrix`);
    await expect(pip.page.getByRole('figure').first()).toContainText(/Success\s*81%/);
    expect(await smallestType(pip)).toBeGreaterThanOrEqual(11);
    await pip.looksRight('fair-09-odds');
  });
});

import { actionMatrixView } from '@riposte/engine/systems/action-matrix';
import {
  allShow,
  latestRoll,
  matrixNarrator,
  readyPlayer as matrixPlayer,
} from './support/action-matrix.ts';
import { clientOf } from './support/client.ts';
import {
  addFoes,
  bid,
  duel,
  duelAtBids,
  openSheet,
  readyPlayer,
  setOrder,
} from './support/contests.ts';
import { flip, useRealDice } from './support/evening.ts';
import { expect, test, type Group } from './support/fixtures.ts';
import { SIZES } from './support/inspection.ts';
import type { Person } from './support/person.ts';
import { playerWith, setWounds, startCombat } from './support/twin-dice.ts';

test.use({ skipsTheDoor: true });

const CONDITION = 'Condition, if it succeeds';
/** More than a device is sent when it sits down. */
const MANY = 13;

const earlierResults = ({ page }: Person) =>
  page.getByRole('list', { name: 'Results, newest first' }).getByRole('listitem');

/** Opens the list, and then the gavel of the one result with these words. */
async function correctEarlier(narrator: Person, words: string | RegExp) {
  await narrator.press('Earlier results');
  await narrator.press(/^Correct/, earlierResults(narrator).filter({ hasText: words }));
}

/** After a reload, voids an old result and puts it back, and checks what each does. */
async function voidAndPutBack(
  narrator: Person,
  words: string,
  check: { voided(): Promise<unknown>; restored(): Promise<unknown> },
  moment: string,
) {
  const row = earlierResults(narrator).filter({ hasText: words });
  await narrator.page.reload();
  await correctEarlier(narrator, words);
  await expect(narrator.button(/^Void/, narrator.dialog)).toBeVisible();
  await narrator.looksRight(`${moment}-dialog`);
  await narrator.submit(/^Void/);
  await expect(row).toContainText('Void');
  await check.voided();
  await narrator.looksRight(`${moment}-list`);
  await narrator.isAccessible();

  await narrator.page.reload();
  await correctEarlier(narrator, words);
  await expect(narrator.button('Put it back')).toBeVisible();
  await narrator.looksRight(`${moment}-void`);
  await narrator.submit('Put it back');
  await expect(row).not.toContainText('Void');
  await check.restored();
}

async function addThugs(narrator: Person, count: number) {
  await narrator.press('Add NPCs');
  await narrator.press(/^Thug/);
  await narrator.fill({ 'How many': count });
  await narrator.submit(/^Add( \d+)?$/);
}

test.describe('Contests', () => {
  const hasHealth = ({ page }: Person, health: number) =>
    expect(page.getByRole('banner')).toContainText(new RegExp(`health ${health}(?!\\d)`));

  /** Orla's arrow has taken Wren from 14 health to 10. */
  async function afterAHit(group: Group) {
    const { narrator, wren } = await duel(group);
    await narrator.decide(/^Longbow/, /^Wren/);
    await wren.decide('Let it happen');
    await hasHealth(wren, 10);
    return { narrator, wren };
  }

  test('a ruling deals only the difference, after an edit that healed and with the attacker removed', async ({
    group,
  }) => {
    const { narrator, wren } = await afterAHit(group);
    await openSheet(narrator, 'Wren');
    await narrator.press('Edit');
    await narrator.fill({ 'Health now': 14 });
    await narrator.submit('Save');
    await narrator.closeDialog();

    await narrator.press("Rule on Orla's action");
    await narrator.fill({ [CONDITION]: 'pinned' });
    await narrator.submit('Apply the ruling');
    await expect(narrator.button(/^Wren.*14\/14 pinned/, narrator.cast)).toBeVisible();
    await hasHealth(wren, 14);

    await openSheet(narrator, 'Orla');
    await narrator.press('Edit');
    await narrator.press('Remove');
    await narrator.submit('Remove');

    await narrator.press("Rule on Orla's action");
    await narrator.fill({ Damage: 5 });
    await narrator.submit('Apply the ruling');
    await hasHealth(wren, 13);
  });

  test('a ruling keeps its draft while play goes on under it, and still applies', async ({
    group,
  }) => {
    const { narrator, wren } = await afterAHit(group);
    await narrator.press("Rule on Orla's action");
    await narrator.fill({ [CONDITION]: 'pinned' });
    await expect(narrator.button(/^Refuse it/)).toBeVisible();

    await wren.page.keyboard.press('1');
    await wren.decide(/^Orla/);
    await expect(narrator.page.locator('[aria-label="The chain"]')).toContainText('Wren → Orla');
    await expect(narrator.dialog.getByLabel(CONDITION)).toHaveValue('pinned');
    await expect(narrator.button(/^Refuse it/)).toBeHidden();
    await expect(narrator.dialog).not.toContainText('Call for a check');
    await narrator.submit('Apply the ruling');
    await expect(narrator.button(/^Wren.*10\/14 pinned/, narrator.cast)).toBeVisible();
  });

  test("an undone move of the autopilot becomes the narrator's decision", async ({ group }) => {
    const { narrator, wren } = await duel(group);
    const autopilot = narrator.cast.getByRole('switch', { name: 'Autopilot' });
    await narrator.touch(autopilot);
    await expect(wren.dock).toContainText('Stop Orla?');
    await narrator.decide('Undo');
    await expect(narrator.dock).toContainText('What does Orla do?');
    await expect(narrator.dock).toContainText('the autopilot leaves this to you');
    await expect(autopilot).toBeChecked();
    // The autopilot would have moved within three seconds.
    await narrator.page.waitForTimeout(4000);
    await expect(wren.dock).toContainText(/Waiting for .?Orla/);
    await narrator.looksRight('held-autopilot');
    await narrator.decide('Pass');
    await expect(wren.dock).toContainText('What does Wren do?');
  });

  test('the narrator picks which link of an earlier chain to rule on', async ({ group }) => {
    const { narrator, wren } = await duelAtBids(group);
    await bid(narrator, 0);
    await bid(wren, 10);
    await expect(wren.stage).toContainText('What happened');
    await narrator.press('Change or end…');
    await narrator.submit('Nobody prevails');
    await narrator.press('Back to the scene');

    await correctEarlier(narrator, 'Orla, acting against Wren, is foiled');
    await narrator.choose('Whose action', /^Wren/);
    await narrator.choose('Target', 'Orla');
    await narrator.fill({ [CONDITION]: 'off balance' });
    await narrator.looksRight('links-desktop');
    await narrator.page.setViewportSize(SIZES.phone);
    await narrator.looksRight('links-phone');
    await narrator.submit('Apply the ruling');
    await expect(earlierResults(narrator)).toContainText(['Orla is off balance']);
    await expect(wren.story).toContainText('The narrator rules on the action by Wren');
  });

  test('a phone says how the last chain came out when the next begins', async ({ group }) => {
    const { narrator, wren } = await afterAHit(group);
    await wren.decide('Pass');
    await expect(narrator.stage).toContainText('Round 2');
    await setOrder(narrator, ['Orla', 'Wren']);
    await narrator.decide(/^Longbow/, /^Wren/);
    await expect(wren.stage).toContainText(/Just before.*Wren takes 4/);
  });

  test('an old hit is voided and put back during its contest', async ({ group }) => {
    const { narrator, wren } = await afterAHit(group);
    await addFoes(narrator, { Name: 'Rat', 'How many': MANY });
    await narrator.press('Call for a roll', narrator.cast);
    for (let rat = 1; rat <= MANY; rat++) await narrator.choose('Who', new RegExp(`^Rat ${rat} `));
    await narrator.submit('Ask for the check');
    // Wren's own action makes the hit an earlier chain, which play is not wound back to.
    await wren.page.keyboard.press('1');
    await wren.decide(/^Orla/);
    await expect(wren.page.getByRole('banner')).toContainText('Round 2');

    const check = { voided: () => hasHealth(wren, 14), restored: () => hasHealth(wren, 10) };
    await voidAndPutBack(narrator, 'Attacks with longbow', check, 'contests');
    await expect(wren.button('Earlier results')).toHaveCount(0);
  });

  test('a long list of results is paged, and can be searched', async ({ group }) => {
    const narrator = await group.narrator();
    await readyPlayer(group, 'Wren');
    await addFoes(narrator, { Name: 'Rat', 'How many': 7 });
    for (const about of ['Squeeze through', 'Gnaw the rope', 'Find the cheese']) {
      await narrator.decide('Call for a roll');
      for (let rat = 1; rat <= 7; rat++) await narrator.choose('Who', new RegExp(`^Rat ${rat} `));
      await narrator.fill({ 'What for (optional)': about });
      await narrator.submit('Ask for the check');
    }
    await narrator.page.reload();
    await narrator.press('Earlier results');
    await expect(earlierResults(narrator)).toHaveCount(20);
    await expect(earlierResults(narrator).first()).toContainText(/cheese.*Rat 7/s);
    await narrator.press(/^Show older/);
    await expect(earlierResults(narrator).last()).toContainText(/Squeeze.*Rat 1/s);
    await narrator.fill({ 'Find by name or word': 'rat gnaw' });
    await expect(earlierResults(narrator)).toHaveCount(7);
    await narrator.fill({ 'Find by name or word': 'dragon' });
    await expect(narrator.dialog).toContainText('No result of this scene matches.');
  });
});

test.describe('Twin Dice', () => {
  const theList = ({ stage }: Person) => stage.getByRole('list', { name: 'The list' });

  /** Maud's bold attack on Odo is rolled with real dice, and waits to be read. */
  async function maudAttacks(group: Group, ...faces: number[]) {
    const narrator = await group.narrator({ system: 'Twin Dice' });
    const maud = await playerWith(group, 'Maud', 'Agile', 'Fiery');
    const odo = await playerWith(group, 'Odo', 'Clever', 'Perceptive');
    const ines = await playerWith(group, 'Ines');
    await useRealDice(narrator);
    await setWounds(narrator, 'Odo', [3, 4, 5]);
    await startCombat(narrator, 'Maud', 'Odo', 'Ines');
    await maud.decide(/^Attack/, /Change or describe/);
    await maud.choose(/^Approach/, /^Bold/);
    await maud.submit('Done');
    await maud.decide('Someone else…', 'Attack Odo');
    for (const player of [odo, ines]) await player.decide('Sit out');
    await narrator.decide('Accept all and roll');
    await maud.enterFaces(...faces);
    return { narrator, maud, odo, ines };
  }

  test('reading an attempt again keeps the target that the narrator chose', async ({ group }) => {
    const { narrator, maud, ines } = await maudAttacks(group, 9, 4);
    await narrator.decide('Change…');
    await narrator.choose('Target', 'Ines');
    await narrator.submit('Apply');
    await ines.enterFaces(5);
    await expect(theList(maud)).toContainText('Ines: wound on 5');

    await narrator.press("Correct Maud's attempt");
    await narrator.choose('Approach', /^Forceful/);
    await narrator.submit('Read it again');
    await expect(narrator.dock).toContainText(/Maud.? attacks .?Ines.*Critical success/);
    await expect(theList(maud)).not.toContainText('wound on 5');
  });

  test('a ruling on an earlier attempt that could kill asks for the risk to be taken', async ({
    group,
  }) => {
    const { narrator, odo } = await maudAttacks(group, 1, 4);
    await narrator.decide(/^Next/, 'End the combat');

    await correctEarlier(narrator, 'Maud attacks Odo and fails');
    await narrator.choose('Approach', /^Forceful/);
    await expect(narrator.dialog).toContainText('a 33% chance that this will take Odo out');
    await narrator.press('Read it again');
    await expect(narrator.dialog.getByRole('alert')).toContainText('Confirm it first');
    await flip(narrator, 'Take the risk');
    await narrator.looksRight('twin-risk');
    await narrator.submit('Read it again');
    await odo.enterFaces(1);
    await expect(earlierResults(narrator)).toContainText([
      'Odo: wound on 1',
      'Maud attacks Odo and succeeds',
    ]);
  });

  test('voiding a kill brings back someone who was cleared away', async ({ group }) => {
    const narrator = await group.narrator({ system: 'Twin Dice' });
    const thug = narrator.button(/^Thug/, narrator.cast);
    await addThugs(narrator, 1);
    await openSheet(narrator, 'Thug');
    await narrator.press('Harm', narrator.dialog);
    await narrator.submit('Roll the harm');
    await narrator.closeDialog();
    await narrator.press('Clear away fallen NPCs');
    await expect(thug).toBeHidden();

    await narrator.press('Correct the harm to Thug');
    await narrator.submit('Void it');
    await expect(thug).toBeVisible();
    await expect(thug).not.toContainText('down');
    await expect(narrator.story).toContainText('Thug is still standing after all.');
  });

  test('the first of five attempts that were called together can be corrected', async ({
    group,
  }) => {
    const narrator = await group.narrator({ system: 'Twin Dice' });
    await addThugs(narrator, 5);
    await narrator.decide('Call for an attempt');
    for (const thug of [1, 2, 3, 4, 5]) await narrator.choose('Who', new RegExp(`^Thug ${thug}`));
    await narrator.submit('Call for the roll');

    await correctEarlier(narrator, 'Thug 1');
    await expect(earlierResults(narrator)).toHaveCount(5);
    await narrator.submit(/^Void it/);
    await expect(narrator.story).toContainText('The narrator voids the result for Thug 1');
  });

  test('old harm is voided and put back from a phone', async ({ group }) => {
    const narrator = await group.narrator({ system: 'Twin Dice', isPhone: true });
    const maud = await playerWith(group, 'Maud', 'Agile', 'Fiery');
    await useRealDice(narrator);
    await narrator.openTab('Cast');
    await addThugs(narrator, MANY);
    await openSheet(narrator, 'Maud');
    await narrator.press('Harm', narrator.dialog);
    await narrator.fill({ 'Cause (optional)': 'Broken glass' });
    await narrator.submit('Roll the harm');
    await narrator.closeDialog();
    await maud.enterFaces(7);
    await narrator.openTab('Table');
    await narrator.decide('Call for an attempt');
    for (let thug = 1; thug <= MANY; thug++)
      await narrator.choose('Who', new RegExp(`^Thug ${thug} `));
    await narrator.submit('Call for the roll');
    await narrator.button('Earlier results').scrollIntoViewIfNeeded();
    await narrator.looksRight('twin-stage');

    await maud.openTab('Sheet');
    const wound = maud.cast.getByRole('img', { name: /scratched.*7/i });
    const check = {
      voided: () => expect(wound).toHaveCount(0),
      restored: () => expect(wound.first()).toBeVisible(),
    };
    await check.restored();
    await voidAndPutBack(narrator, 'Broken glass', check, 'twin');
  });
});

test('Action Matrix: an old blow is voided and put back from a phone, after its fight', async ({
  group,
}) => {
  const narrator = await matrixNarrator(group, true);
  const bram = await matrixPlayer(group, 'Bram', 'The Knight', false);
  await useRealDice(narrator);
  await narrator.decide('Start a fight');
  await narrator.press('Add NPCs', narrator.dialog);
  await narrator.fill({ Name: 'Goblin' });
  await narrator.dialog.getByLabel('Rolls').selectOption('d2');
  await narrator.submit('Add');
  await narrator.submit('Begin round 1');
  await bram.decide(/^Attack…/, /^Roll against Goblin/);
  await allShow(bram, 8);
  await narrator.decide('Confirm');
  await expect(latestRoll(bram)).toContainText('Goblin is taken out.');
  await narrator.looksRight('matrix-fight');
  await narrator.decide('End the fight');

  await useRealDice(narrator);
  const seat = await clientOf(bram, actionMatrixView);
  const [character] = Object.keys(seat.seated.view.campaign.players);
  for (let roll = 1; roll < MANY; roll++) {
    const save = { type: 'makeRoll', character, test: { save: 'plot' }, about: `Watch ${roll}` };
    expect(await seat.send(save)).toMatchObject({ ok: true });
    await expect(latestRoll(bram)).toContainText(`Watch ${roll}`);
  }
  seat.close();
  await bram.looksRight('matrix-other-rolls');

  const goblin = bram.button(/^Goblin/, bram.cast);
  const check = {
    voided: () => expect(goblin).not.toContainText('taken out'),
    restored: () => expect(goblin).toContainText('taken out'),
  };
  await voidAndPutBack(narrator, 'Against Goblin', check, 'matrix');
});

test('a mistyped face is caught before it is sent, or put right afterwards', async ({ group }) => {
  const narrator = await group.narrator();
  const wren = await readyPlayer(group, 'Wren');
  await useRealDice(narrator);
  await narrator.decide('Call for a roll');
  await narrator.choose('Who', /^Wren/);
  await narrator.submit('Ask for the check');
  await wren.decide('8');
  await wren.looksRight('confirm-real-dice');
  await wren.decide('Start again');
  await wren.enterFaces(7);
  await expect(wren.stage).toContainText('7 on a d8 is over Brawn 3');

  await narrator.button('Correct this result').click();
  await narrator.looksRight('correct-entered-result');
  await narrator.press(/^Correct Wren's dice/);
  await narrator.page.getByLabel('Die 1, a d8').fill('1');
  await narrator.looksRight('correct-faces');
  await narrator.press('Correct the dice');
  await expect(wren.stage).toContainText('1 on a d8 is within Brawn 3');
  await expect(narrator.page.getByRole('dialog')).toHaveCount(0);
});

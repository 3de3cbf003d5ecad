import { matrixNarrator, readyPlayer, tapCell } from './support/action-matrix.ts';
import { bid, duelAtBids } from './support/contests.ts';
import { expect, test } from './support/fixtures.ts';
import type { Person } from './support/person.ts';
import { playerWith, startCombat } from './support/twin-dice.ts';
import { stopTime, watch } from './support/watching.ts';

test.use({ skipsTheDoor: true });

const showOn = ({ page }: Person) => page.locator('[data-show]');

/** The dice of the last line of the story that has some, as the server's events gave them. */
const diceInStory = ({ story }: Person, text: RegExp) =>
  story
    .locator('.line', { hasText: text })
    .last()
    .locator('svg[role=img]')
    .evaluateAll((dice) => dice.map((die) => die.getAttribute('aria-label')));

/** The show has been downloaded, and so has its button. */
const isReady = ({ page }: Person) =>
  expect(page.getByRole('button', { name: /^(Mute|Tap for sound)$/ })).toBeVisible();

test('Contests: nothing gives the bids away', async ({ group }) => {
  const { narrator, wren } = await duelAtBids(group);
  const tv = await group.television(narrator);
  await Promise.all([isReady(wren), isReady(tv)]);
  // Orla stakes everything. No dice can make up twelve, so she wins and her side is spent.
  await wren.touch(wren.dock.getByRole('radio', { name: /^0 / }));
  const seal = wren.button('Seal 0 energy');
  await expect(wren.page.locator('[data-pressed], .tap-shield')).toHaveCount(0);
  const atRest = await seal.screenshot();
  await seal.dispatchEvent('pointerdown');
  expect((await seal.screenshot()).equals(atRest), 'it looks pressed').toBe(false);
  await wren.touch(seal);
  const seen = await watch([wren, tv], () => bid(narrator, 12));

  for (const { waitedFor, landed } of seen) {
    waitedFor(/Orla strikes home, by/, /Foiled/, /−4/, /10 health/, /Victory for/);
    expect(landed.dice).toEqual(await diceInStory(narrator, /Orla and Wren roll/));
  }
  seen[0]?.waitedFor(/♥\D*10/, /Orla beats Wren/, /Wren takes 4/);
  await wren.touch(showOn(wren));
  await expect(wren.stage.getByRole('article', { name: 'The reveal' })).toContainText('bid 12');
  await tv.isAccessible();
});

test('Twin Dice: each attempt lands as it is read, and not before', async ({ group }) => {
  const narrator = await group.narrator({ system: 'Twin Dice' });
  const maud = await playerWith(group, 'Maud');
  const tv = await group.television(narrator);
  await narrator.press('Add NPCs');
  await narrator.press(/^Thug/);
  await narrator.submit('Add');
  await startCombat(narrator, 'Maud', 'Thug');
  await maud.decide(/^Attack/, /^Attack Thug/);
  await Promise.all([isReady(maud), isReady(tv)]);

  const READ = /and (fails|succeeds)/;
  const seen = await watch([maud, tv], async () => {
    await narrator.decide('Accept all and roll');
    await expect(maud.stage.getByRole('list', { name: 'The list' })).toBeVisible();
    await narrator.decide(/^Next /);
  });
  for (const { waitedFor, landed } of seen) {
    waitedFor(/[✓✕] (In|Out of) range/, /of 2 dice/, /\d on a d\d/);
    const dice = await diceInStory(narrator, READ);
    expect(dice).toHaveLength(2);
    expect(landed.dice.slice(0, 2)).toEqual(dice);
  }
  seen[0]?.waitedFor(READ, /Fails|Success|Critical/);
});

test('Action Matrix: a roll is held until it lands, or until a tap', async ({ group }) => {
  const narrator = await matrixNarrator(group);
  const pip = await readyPlayer(group, 'Pip', 'The Witch');
  const tv = await group.television(narrator);
  await Promise.all([isReady(pip), isReady(tv)]);
  await tapCell(pip, 'Move, Bold');

  const VERDICT = /Pip (fails|has a mixed result|succeeds)/;
  const seen = await watch([pip, tv], () => pip.decide(/^Roll · /));
  for (const { waitedFor, landed } of seen) {
    waitedFor(VERDICT, /where success takes 4/);
    await expect(narrator.story).toContainText(VERDICT);
    expect(landed.dice).toEqual(await diceInStory(narrator, VERDICT));
  }

  // The dice are real, and a mixed result leaves a choice in the dock.
  if (seen[0]?.landed.show.includes('mixed')) await pip.decide(/^Partway/);

  await test.step('a burst lands together, at a tap that also does its work', async () => {
    await stopTime(pip);
    await narrator.say('/roll 1d6+100');
    await narrator.say('/roll 1d6+200');
    await narrator.say('And then the roof falls in.');
    await expect(showOn(pip)).toContainText(/1d6 \+ 100.*1d6 \+ 200/s);
    await expect(pip.story).not.toContainText(/Rolls|roof/);
    await pip.openTab('Story');
    await pip.page.clock.runFor(1);
    await expect(pip.story.getByText('And then the roof falls in.')).toBeVisible();
    await expect(showOn(pip)).toContainText(/rolls 10\d.*rolls 20\d/s);
  });

  await test.step('a secret roll plays only for those who may see it', async () => {
    await pip.page.clock.runFor(3000);
    await narrator.say('/gmroll 1d6+300');
    await expect(pip.story).toContainText('rolls in secret');
    await expect(showOn(pip)).toHaveCount(0);
  });

  await test.step('a prompt that has been overtaken takes a tap without complaint', async () => {
    await narrator.decide('Call for a roll');
    await narrator.submit(/^Ask for it/);
    await expect(pip.button(/^Roll · /, pip.dock)).toBeVisible();
    await narrator.decide(/^Move on/);
    await expect(showOn(pip)).toHaveAttribute('data-show', 'air');
    await pip.decide(/^Roll · /);
    await pip.page.clock.runFor(400);
    await expect(showOn(pip)).toHaveAttribute('data-show', 'landed');
    await pip.say('That was quick.');
    await expect(pip.page.getByText('Too late')).toHaveCount(0);
  });

  await test.step('a new scene shows at once, and so does a pause', async () => {
    await narrator.say('/roll 1d6+350');
    await expect(showOn(pip)).toHaveAttribute('data-show', 'air');
    await narrator.press('Start a scene');
    await narrator.fill({ Title: 'The morning after' });
    await narrator.submit('Start the scene');
    await expect(showOn(pip)).toHaveCount(0);

    await narrator.say('/roll 1d6+400');
    await expect(showOn(pip)).toHaveAttribute('data-show', 'air');
    await narrator.press('Pause the table');
    await expect(pip.page.getByText('The table is paused.')).toBeVisible();
    await expect(showOn(pip)).toHaveCount(0);
  });

  await test.step('muting is remembered', async () => {
    await pip.page.clock.resume();
    await pip.press('Mute');
    await pip.page.reload();
    await expect(pip.button('Mute')).toHaveAttribute('aria-pressed', 'true');
  });
});

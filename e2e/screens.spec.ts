// What every form, every button and the dock do, whatever the game.
import type { Locator } from '@playwright/test';
import { fitting, keptOf } from '../apps/web/src/lib/forms/kept.ts';
import { isAnimated } from '../apps/web/src/lib/prep/animation.ts';
import { latestTalk } from '../apps/web/src/lib/story/latest.ts';
import { summaryOf } from '../apps/web/src/lib/systems/contests/character/summary.ts';
import { endingOf } from '../apps/web/src/lib/systems/contests/fight/ending.ts';
import { matrixNarrator, readyPlayer, rollShowing, tapCell } from './support/action-matrix.ts';
import {
  addFoes,
  readyPlayer as contestant,
  setClock,
  setOrder,
  startContest,
} from './support/contests.ts';
import { flip, useRealDice } from './support/evening.ts';
import { expect, test } from './support/fixtures.ts';
import { Person } from './support/person.ts';
import { playerWith } from './support/twin-dice.ts';

test.use({ skipsTheDoor: true });

const TEXT = 'What the players see (optional)';
const box = (person: Person, label: string) => person.dialog.getByLabel(label, { exact: true });

const gifOf = (frames: number) =>
  Buffer.from(
    `47494638396101000100800000000000ffffff${'21f904000a0000002c0000000001000100000202440100'.repeat(frames)}3b`,
    'hex',
  );

/** Stops the page's clock, so that however slow this machine is, these steps all fall in one moment. */
async function inAnInstant({ page }: Person, steps: () => Promise<unknown>) {
  await expect(page.locator('.tap-shield')).toHaveCount(0);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await steps();
  await page.clock.resume();
}

/** Taps where a control is now, whatever is there later. */
async function fingerOn({ page, isPhone }: Person, control: Locator) {
  await control.hover();
  const { x, y, width, height } = await control.boundingBox();
  const at = [x + width / 2, y + height / 2];
  return () => (isPhone ? page.touchscreen.tap(...at) : page.mouse.click(...at));
}

/** Lets a test hold back what a page sends, from its next load. */
async function lineOf({ page }: Person) {
  let gate = Promise.resolve();
  await page.routeWebSocket(/socket/, (near) => {
    const far = near.connectToServer();
    near.onMessage((message) => void gate.then(() => far.send(message)));
  });
  return async (whileHeld: () => Promise<unknown>) => {
    gate = whileHeld();
    await gate;
  };
}

test('a stored draft comes back only as far as it still means the same', () => {
  const then = { version: '1', cast: ['c1', 'c2'] };
  const fresh = {
    words: '',
    who: [],
    target: 'c1',
    health: 5,
    picture: 'p',
    newPassword: '',
    risk: false,
  };
  const edits = { words: 'Leap', who: ['c1', 'c2'], target: 'c2', health: 3, picture: undefined };
  const kept = JSON.parse(
    JSON.stringify(keptOf({ ...edits, newPassword: 'x', risk: true }, fresh, ['risk'], then)),
  );

  expect(fitting(kept, fresh, then).edits).toStrictEqual(edits);
  expect(fitting(kept, { ...fresh, health: 1, words: 'Run' }, { ...then, cast: ['c1'] })).toEqual({
    edits: { words: 'Leap', who: ['c1'] },
    seen: { words: '', who: [], picture: 'p' },
  });
  const upgraded = fitting(kept, { words: '', who: '', target: [] }, { ...then, version: '2' });
  expect(upgraded.edits).toStrictEqual({ words: 'Leap' });
});

test('a GIF is known to be animated by its frames', async () => {
  expect(await isAnimated(new Blob([gifOf(1)]))).toBe(false);
  expect(await isAnimated(new Blob([gifOf(2)]))).toBe(true);
});

test("a contest's end is told in sentences", () => {
  const told = (kind: string, loser: object, winner: string | null = 'p1') =>
    endingOf({
      kind,
      outcome: { winner },
      parties: [
        { id: 'p1', name: 'the party' },
        { id: 'p2', name: 'the foes', ...loser },
      ],
    });
  const out = 'routed';
  expect(told('fight', { out })).toBe('The party routed the foes.');
  expect(told('race', { out })).toBe('The party left the foes behind.');
  expect(told('stealth', { out })).toBe('The party slipped past the foes.');
  expect(told('negotiation', { out })).toBe('The foes ran out of arguments. The party won.');
  expect(told('fight', { out, how: 'fled' })).toBe('The foes fled. The party won.');
  expect(told('fight', { out }, null)).toBe('The foes lost.');
  expect(told('fight', {})).toBe('The party won.');
});

test("a teammate's answer is shown as a claim or a pass, and an opponent's as neither", () => {
  const [wren, bram] = ['c1', 'c2'].map((id) => ({
    id,
    role: 'player',
    health: 5,
    conditions: [],
  }));
  const fighters = { c1: { party: 'p1', from: 1 }, c2: { party: 'p1', from: 1 } };
  const step = { kind: 'window', answered: ['c1', 'c2'] };
  const heard = { step: 4, answers: { c1: true } };
  const view = {
    campaign: { narrator: 's0', players: { c1: 's1', c2: 's2' } },
    setup: {},
    play: {
      steps: 4,
      characters: { c1: wren, c2: bram },
      fight: { round: 1, fighters, parties: [{ id: 'p1' }], step },
    },
    secrets: { s1: heard, s2: heard },
  };
  expect(summaryOf(wren, view, 's2').status).toBe('wants to interrupt');
  expect(summaryOf(bram, view, 's1').status).toBe('lets it happen');
  for (const one of [wren, bram]) expect(summaryOf(one, view, 's0').status).toBe('answered');
});

test("the narrator's remark stays behind with its scene", () => {
  const shownAfter = (...kinds: string[]) => {
    const passages = kinds.map((kind, seq) => ({ seq, lines: [{ kind }] }));
    return latestTalk({ story: { passages, struck: new Set() }, play: { fight: null } });
  };
  expect(shownAfter('scene', 'override')).toEqual([{ kind: 'override' }]);
  expect(shownAfter('override', 'scene')).toEqual([]);
});

test('typed words are kept, and reach only those they are meant for', async ({ group }) => {
  const narrator = await group.narrator({ system: 'Twin Dice' });
  const { page } = narrator;
  const tv = await group.television(narrator);
  const maud = await playerWith(group, 'Maud');

  await test.step('a scene outlasts Escape and a reload, and its refusal goes with its cause', async () => {
    await narrator.openTab('Prep');
    await narrator.press('Prepare a scene');
    await narrator.fill({ [TEXT]: 'Dark.' });
    await narrator.press('Keep it for later');
    await expect(narrator.dialog.getByRole('alert')).toContainText('title');
    await narrator.fill({ Title: 'The vault' });
    await expect(narrator.dialog.getByRole('alert')).toBeHidden();
    await page.keyboard.press('Escape');
    await page.reload();
    await narrator.openTab('Prep');
    await narrator.press('Prepare a scene');
    await expect(narrator.dialog).toContainText('Your unsent draft is back');
    await expect(box(narrator, TEXT)).toHaveValue('Dark.');
    await narrator.looksRight('screens-restored');
    await narrator.submit('Keep it for later');
    await narrator.press('Prepare a scene');
    await expect(box(narrator, 'Title')).toHaveValue('');
    await narrator.closeDialog();
  });

  await test.step("a title saved in one tab leaves another tab's text", async () => {
    const prepared = (person: Person) => person.page.getByRole('group', { name: 'The vault' });
    await narrator.press('Edit', prepared(narrator));
    await narrator.fill({ Title: 'The crypt' });
    const tab = new Person(await page.context().newPage(), 'Second tab', false);
    await tab.page.goto(page.url());
    await tab.openTab('Prep');
    await tab.press('Edit', prepared(tab));
    await tab.fill({ [TEXT]: 'Damp.' });
    await tab.submit('Save');
    await tab.page.close();
    await narrator.submit('Save');
    await expect(page.getByRole('group', { name: 'The crypt' })).toContainText('Damp.');
  });

  await test.step('a secret handout comes back secret, with nobody ticked', async () => {
    await narrator.press('Give a handout');
    await narrator.fill({ Title: 'You are the traitor' });
    await narrator.choose('Who sees it', /^Only some/);
    await narrator.choose('Besides me', 'Maud');
    await narrator.closeDialog();
    await narrator.press('Give a handout');
    await narrator.press('Hand it out');
    await expect(narrator.dialog.getByRole('alert')).toContainText('Choose who gets it');
    await narrator.press('Start afresh');
    await expect(box(narrator, 'Title')).toHaveValue('');
  });

  await test.step('the shared screen shows a handout until the next scene, and the latest code', async () => {
    await narrator.fill({ Title: 'A map', [TEXT]: 'X marks the spot.' });
    await box(narrator, 'Add a picture').setInputFiles({
      name: 'a.gif',
      mimeType: 'image/gif',
      buffer: gifOf(2),
    });
    await expect(narrator.dialog).toContainText('this is its first frame');
    await narrator.submit('Hand it out');
    await expect(tv.stage).toContainText('X marks the spot.');
    await tv.looksRight('screens-handout');
    await narrator.press('Show');
    await expect(tv.stage).not.toContainText('X marks the spot.');

    await narrator.press('Invite');
    await narrator.press('Shared screen');
    await flip(narrator, 'Show the invite on it');
    await narrator.closeDialog();
    await expect(tv.page.getByText('Scan to join')).toBeVisible();
    await narrator.press('Get a spoken code');
    await expect(tv.page.getByText(await page.locator('.code strong').innerText())).toBeVisible();
    await narrator.closeDialog();
  });

  await test.step("Enter in a table's row goes to the next box", async () => {
    await narrator.press('Add NPCs');
    await narrator.press(/^Thug/);
    await box(narrator, 'Action 1').press('Enter');
    await expect(box(narrator, 'Action 1 from')).toBeFocused();
    await narrator.dialog.getByLabel(/^Harm limit/).press('Enter');
    const ally = narrator.dialog.getByRole('radio', { name: 'Ally' });
    await ally.press('Enter');
    await expect(ally).toBeChecked();
    await narrator.closeDialog();
  });

  await test.step("a long request leaves its own buttons and the narrator's in sight", async () => {
    await page.setViewportSize({ width: 320, height: 568 });
    await narrator.openTab('Table');
    await maud.decide('Try something');
    await maud.fill({ 'What you do (optional)': 'I leap and leap. '.repeat(11) });
    await maud.submit('Ask the narrator');
    for (const name of ['Decline', /^Confirm/, 'Start a combat', 'Undo'])
      await expect(narrator.button(name, narrator.dock)).toBeInViewport({ ratio: 0.99 });
    await narrator.looksRight('screens-long-request');
    await expect(maud.story).not.toContainText(/Thug|traitor/);
  });

  await test.step('a player is told why they have no character', async () => {
    await narrator.openTab('Cast');
    await narrator.press(/^Maud/, narrator.cast);
    await narrator.press('Edit', narrator.dialog);
    await narrator.confirm('Remove');
    await expect(maud.stage).toContainText('The narrator has taken your character off the table');
    await maud.looksRight('screens-removed');
  });

  await test.step('no password is kept, and signing out forgets every draft', async () => {
    const stored = () => page.evaluate(() => JSON.stringify(sessionStorage));
    await narrator.openTab('Notes');
    await narrator.press('New note');
    await narrator.fill({ Title: 'Unsent' });
    await page.goto(group.home);
    await narrator.press('Sign in');
    await narrator.choose('Account', 'I am new');
    await narrator.fill({ Name: 'Ada', Password: 'correct horse' });
    expect(await stored()).toMatch(/^(?=.*Unsent)(?=.*Ada)(?!.*horse)/);
    await narrator.submit('Create account');
    await narrator.press('Ada');
    await narrator.fill({ 'Current password': 'correct horse', 'New password': 'another horse' });
    await narrator.press('Change password');
    await expect(narrator.dialog.getByText(/^Changed\./)).toBeInViewport();
    await expect(box(narrator, 'New password')).toHaveValue('');
    await narrator.submit('Sign out');
    expect(await stored()).not.toMatch(/Unsent|horse/);
  });
});

test('a double tap acts once, and no prompt covers another', async ({ group }) => {
  const narrator = await matrixNarrator(group);
  const pip = await readyPlayer(group, 'Pip', 'The Burglar');
  const { page } = narrator;
  const holding = await lineOf(narrator);
  for (const person of [narrator, pip]) {
    await person.page.clock.install();
    await person.page.reload();
  }

  await test.step('the second tap misses the button that took the place of the first', async () => {
    await narrator.openTab('Journal');
    const tap = await fingerOn(narrator, narrator.button('Start session 1'));
    await inAnInstant(narrator, async () => {
      await tap();
      await expect(narrator.button('End session 1')).toBeVisible();
      await tap();
      await expect(page.getByRole('dialog')).toHaveCount(0);
    });
    await narrator.press(/^Recap of session 1/);
    await narrator.confirm('Remove');
    await expect(narrator.button('Start session 1')).toBeVisible();
  });

  await test.step('a tap stays busy until it is answered, and quick taps on a stepper all count', async () => {
    await holding(async () => {
      await narrator.press('Start session 1');
      await expect(narrator.button('Start session 1')).toHaveAttribute('aria-busy', 'true');
    });
    await expect(narrator.button('End session 1')).toBeEnabled();
    await narrator.openTab('Prep');
    await narrator.press('Progress clock');
    await narrator.fill({ 'What it counts towards': 'Dawn' });
    // Closed and opened again before the answer, it cannot be sent a second time.
    await holding(async () => {
      await narrator.press('Put it on the table');
      await narrator.closeDialog();
      await narrator.press('Progress clock');
      await expect(narrator.button('Put it on the table')).toBeDisabled();
    });
    await expect(box(narrator, 'What it counts towards')).toHaveValue('');
    await narrator.closeDialog();
    const tap = await fingerOn(narrator, narrator.button('Fill a segment'));
    await holding(async () => [await tap(), await tap(), await tap()]);
    await expect(pip.stage).toContainText('3 of 6');
  });

  await test.step('a repeated or held key presses once', async () => {
    const asks = narrator.button('Take it off the table');
    await asks.focus();
    await inAnInstant(narrator, async () => {
      await page.keyboard.press('Enter');
      await expect(narrator.button('Cancel')).toBeFocused();
      await page.keyboard.down('Enter');
    });
    await expect(page.locator('.tap-shield')).toHaveCount(0);
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await narrator.submit('Take it off');
  });

  await test.step('a move being put together stays in front of a call, and outlasts a reload', async () => {
    await useRealDice(narrator);
    await tapCell(pip, 'Fiddle, Sneaky');
    const tap = await fingerOn(pip, pip.button('Add words'));
    await inAnInstant(pip, async () => [await tap(), await tap()]);
    await pip.dock.getByLabel('What you do').fill('I pick the lock');
    await narrator.decide('Call for a roll');
    await narrator.choose('Kind', 'Save');
    await narrator.submit('Ask for it');
    await expect(pip.dock).toContainText('1 of 2');
    await expect(pip.dock.getByLabel('What you do')).toBeFocused();
    await pip.looksRight('screens-queue');
    await pip.isAccessible();
    await pip.page.reload();
    await expect(pip.dock.getByLabel('What you do')).toHaveValue('I pick the lock');
    await pip.decide('Put the dice down');
  });

  await test.step('the choice after a mixed result stays in front of the next call', async () => {
    await rollShowing(pip, 1);
    await tapCell(pip, 'Attack, Bold');
    await rollShowing(pip, 3, 1);
    await expect(pip.dock).toContainText('A mixed result');
    await pip.press('Menu');
    await narrator.decide('Call for a roll');
    await narrator.submit('Ask for it');
    await expect(pip.button('Your decision', pip.dialog)).toBeVisible();
    await pip.looksRight('screens-behind-a-dialog');
    await pip.closeDialog();
    await pip.decide(/^Next: Pip/);
    await expect(pip.button(/^Roll · /, pip.dock)).toBeVisible();
    await pip.decide(/^Next: Pip/);
    await pip.press(/^Better placed/);
    await expect(pip.button(/^Roll · /, pip.dock)).toBeVisible();
  });
});

test('a timed decision is seen from inside a dialog, which keeps its words', async ({ group }) => {
  const narrator = await group.narrator();
  const wren = await contestant(group, 'Wren');
  await addFoes(narrator, { Name: 'Thug', 'How many': 2 }, 'Longbow');
  await setClock(narrator, '60 s');
  await startContest(narrator, 'Fight');
  await expect(narrator.stage.getByText(/^(Fight · )?Round 1/)).toHaveText('Round 1');
  await setOrder(narrator, ['Thug 1', 'Thug 2', 'Wren']);
  await wren.openTab('Notes');
  await wren.press('New note');
  await wren.fill({ Title: 'Half a thought' });
  await narrator.decide(/^Support/, /^Thug 2/);
  await expect(wren.dialog.getByRole('timer')).toHaveText(/^\d+ s$/);
  await wren.press(/^Your decision/, wren.dialog);
  await expect(wren.button('Interrupt')).toBeInViewport();
  await wren.press('New note');
  await expect(box(wren, 'Title')).toHaveValue('Half a thought');
});

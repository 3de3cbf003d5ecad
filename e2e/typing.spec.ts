import { contestsView } from '@riposte/engine/systems/contests';
import { Api, TableClient } from '@riposte/protocol';
import { readyPlayer } from './support/contests.ts';
import { expect, test } from './support/fixtures.ts';

test.use({ skipsTheDoor: true });

// One test fills the story faster than a person may.
test.use({ settings: { RATE_LIMIT_FACTOR: '100' } });

test('text, caret and focus stay while others roll, and a refused draft is kept', async ({
  group,
}) => {
  const narrator = await group.narrator();
  const wren = await readyPlayer(group, 'Wren');
  const box = narrator.page.getByLabel('Message');
  await box.pressSequentially('The door opens');
  for (let left = 0; left < 'opens'.length; left++) await box.press('ArrowLeft');

  await wren.openTab('Sheet');
  await wren.press(/Agility$/);
  await wren.press(/^Normal/);
  await expect(narrator.story).toContainText(/Wren (succeeds|fails)/);
  await narrator.page.keyboard.type('slowly ');
  await expect(box).toHaveValue('The door slowly opens');

  const speech = 'And so on. '.repeat(200);
  await box.fill(speech);
  await box.press('Enter');
  await expect(
    narrator.page.getByText('Your message is too long: keep it to 2000 characters.'),
  ).toBeVisible();
  await narrator.page.reload();
  await expect(box).toHaveValue(speech);
});

test('real names work, text stays text, and twins can be told apart', async ({ group }) => {
  const narrator = await group.narrator();
  const blank = await group.arrive('Blank', true);
  await blank.page.goto(group.invite);
  await blank.page.getByLabel('Your name').fill('   ');
  await blank.press('Join');
  await expect(blank.page.getByRole('alert')).toHaveText('Your name cannot be blank.');

  const markup = '<script>alert(1)</script><img src=x>';
  let player;
  for (const name of ['Zoë', 'Zoë', '山田太郎', 'ليلى', '👩‍🚀', markup])
    player = await readyPlayer(group, name);
  await expect(narrator.cast.getByRole('button')).toContainText([
    'Zoë',
    'Zoë 2',
    '山田太郎',
    'ليلى',
    '👩‍🚀',
    markup,
  ]);
  await player.openTab('Story');
  await player.say(markup);
  await expect(narrator.story.getByText(markup, { exact: true })).toHaveCount(2);
  // The only pictures are the app's own: emblems and the backdrop.
  await expect(narrator.page.locator('main img:not([src*="/_app/immutable/"])')).toHaveCount(0);
  await narrator.looksRight('names');
  await player.looksRight('names-phone');

  // A character's unsent name is no draft of the player's own.
  await player.openTab('Sheet');
  await player.press('Another character');
  await player.fill({ "Character's name": 'Pip' });
  await player.closeDialog();
  await player.press('Menu');
  await player.press('Change my name');
  await expect(player.dialog.getByLabel('Your name')).toHaveValue(markup);
});

test('two people edit one entry: different fields both land, and on the same field the later is told', async ({
  group,
}) => {
  const narrator = await group.narrator();
  const wren = await group.player('Wren');
  for (const person of [wren, narrator]) await person.openTab('Journal');
  await wren.press('New entry');
  await wren.fill({ Title: 'Lighthouse' });
  await wren.submit('Save');

  for (const person of [wren, narrator]) await person.press('Edit Lighthouse');
  await wren.fill({ Text: 'Dark since spring.' });
  await narrator.fill({ Title: 'The light' });
  for (const person of [narrator, wren]) await person.submit('Save');
  await expect(narrator.page.getByRole('article')).toContainText(/The light.*Dark since spring/s);

  for (const person of [wren, narrator]) await person.press('Edit The light');
  await narrator.fill({ Text: 'Lit again.' });
  await wren.fill({ Text: '[Still dark](javascript:alert(1)) <b>here</b>' });
  await narrator.submit('Save');
  await wren.press('Save');
  await expect(wren.dialog.getByRole('alert')).toContainText('Text is now "Lit again."');
  await wren.submit('Save');
  await expect(narrator.page.getByRole('article').locator('a')).toHaveAttribute('href', '');
  await expect(narrator.page.getByRole('article')).toContainText('Still dark <b>here</b>');
});

test('the story holds its place as entries arrive and older ones load', async ({ group }) => {
  const narrator = await group.narrator();
  const api = new Api(group.invite.replace(/j\/\w+$/, '').replace('lan.test', '127.0.0.1'));
  const { campaign } = await api.join(group.invite.split('/').at(-1), { name: 'Bard' });
  const bard = new TableClient({
    home: api.home,
    cookie: api.cookie,
    campaign,
    systemFor: () => contestsView,
  });
  const sing = async (from, to) => {
    for (let verse = from; verse < to; verse++)
      expect(await bard.send({ type: 'say', text: `Verse ${verse}.` })).toMatchObject({ ok: true });
  };
  await sing(0, 300);
  await narrator.page.reload();

  const topOf = async (verse) =>
    Math.round((await narrator.story.getByText(`Verse ${verse}.`).boundingBox()).y);
  await narrator.story.getByText('Verse 200.').scrollIntoViewIfNeeded();
  const before = await topOf(200);
  await sing(300, 320);
  await expect(narrator.story).toContainText('Verse 319.');
  expect(await topOf(200)).toBe(before);

  await expect(narrator.story).not.toContainText('Verse 95.');
  const atTop = await narrator.story.getByText('Verse 101.').evaluate((line) => {
    line.closest('[role=log]').scrollTop = -1e6;
    return Math.round(line.getBoundingClientRect().y);
  });
  await expect(narrator.story).toContainText('Verse 95.');
  expect(await topOf(101)).toBe(atTop);
  bard.close();
});

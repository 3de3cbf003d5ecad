import { readyPlayer } from './support/contests.ts';
import { expect, test } from './support/fixtures.ts';

test('S10 text, caret and focus stay while others roll, and a refused draft is kept', async ({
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

test('S16 real names work, text stays text, and twins can be told apart', async ({ group }) => {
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
  await expect(narrator.page.locator('main img')).toHaveCount(0);
  await narrator.looksRight('names');
  await player.looksRight('names-phone');
});

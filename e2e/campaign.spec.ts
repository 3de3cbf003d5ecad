import { readFileSync } from 'node:fs';
import { clearShareOf } from '../apps/server/src/testing/photo.ts';
import { addFoes, readyPlayer } from './support/contests.ts';
import { expect, test } from './support/fixtures.ts';
import { pictureFile } from './support/pictures.ts';

test('two evenings of one campaign, with a restart between them and one player on a new device', async ({
  group,
  server,
}) => {
  const narrator = await group.narrator();
  const wren = await readyPlayer(group, 'Wren');
  const tv = await group.arrive('Television', false);
  const bram = await group.arrive('Bram', true);
  let streamLink = '';

  await test.step('prep, unseen', async () => {
    await narrator.openTab('Prep');
    await narrator.press('Prepare a scene');
    await narrator.fill({
      Title: 'The lighthouse',
      'What the players see (optional)': 'The lamp is **cold**.',
    });
    await narrator.dialog.getByLabel('Add a picture').setInputFiles(await pictureFile());
    await narrator.submit('Keep it for later');
    await narrator.press('Add NPCs');
    await narrator.fill({ Name: 'Wrecker', 'How many': 2 });
    await narrator.dialog.getByRole('switch', { name: /Keep them hidden/ }).click();
    await narrator.submit('Add 2');
    await narrator.press('Save a foe or an encounter');
    await narrator.choose('Who', /^Wrecker 1 and Wrecker 2/);
    await narrator.fill({ 'Name (optional)': 'The wreckers' });
    await narrator.submit('Save');
    await narrator.press('Progress clock');
    await narrator.fill({ 'What it counts towards': 'The tide turns' });
    await narrator.submit('Put it on the table');
    await narrator.press('Fill a segment');
    await expect(wren.stage).toContainText('1 of 6');
    expect(await wren.page.content()).not.toMatch(/lighthouse|Wrecker/);
    await narrator.looksRight('campaign-01-prep');
    await narrator.isAccessible();
  });

  await test.step('a spoken code and the shared screen', async () => {
    await narrator.press('Invite');
    await narrator.press('Get a spoken code');
    const code = await narrator.dialog.getByText(/^\w{3}-\w{3}$/).innerText();
    await narrator.looksRight('campaign-02-invite');
    await bram.page.goto(group.home);
    await bram.press('Enter a code');
    await bram.fill({ "The narrator's code": code.toLowerCase().replace('-', ' ') });
    await bram.press('Find the table');
    await bram.page.getByLabel('Your name').fill('Bram');
    await bram.press('Join');
    await bram.press(/^The Bulwark/);

    await narrator.press('Shared screen');
    await tv.page.goto(await narrator.dialog.getByLabel(/television/).inputValue());
    streamLink = await narrator.dialog.getByLabel('Link for a stream').inputValue();
    await expect(tv.cast).toContainText('Bram');
    await expect(tv.page.getByRole('img', { name: /QR code/ })).toHaveCount(0);
    await narrator.dialog.getByRole('switch', { name: /Show the invite/ }).click();
    await expect(tv.page.getByText(code)).toBeVisible();
    await narrator.closeDialog();
    await narrator.closeDialog();
  });

  await test.step('the first evening', async () => {
    await narrator.openTab('Journal');
    await narrator.press('Start session 1');
    await narrator.openTab('Prep');
    await narrator.press('Show');
    await expect(wren.stage.locator('strong')).toContainText(['cold']);
    await wren.press('See the whole scene');
    await expect(wren.dialog.getByRole('img', { name: 'The lighthouse' })).not.toHaveJSProperty(
      'naturalWidth',
      0,
    );
    await wren.closeDialog();
    await wren.looksRight('campaign-03-scene');
    await tv.looksRight('campaign-04-screen');

    await narrator.openTab('Prep');
    await narrator.press('Give a handout');
    await narrator.fill({ Title: "The keeper's letter" });
    await narrator.choose('Who sees it', /^Only some/);
    await narrator.choose('Besides me', 'Wren');
    await narrator.submit('Hand it out');

    await wren.openTab('Story');
    await wren.say('/r 1D20+4 perception');
    await expect(tv.story).toContainText(/1d20 \+ 4.*perception: \d+/s);
    // The control says exactly who will see it.
    await wren.press('Everyone will see this');
    await wren.choose('Who sees it', /^Only some/);
    await wren.choose('Besides me', 'Narrator');
    await wren.choose('Speak as', 'Wren');
    await wren.submit('Done');
    await expect(wren.button('Only you and Narrator will see this, as Wren')).toBeVisible();
    await wren.say('I pocket the brass key.');
    await wren.say('/roll 2d6 sleight of hand');
    await wren.looksRight('campaign-05-whisper');
    await expect(narrator.story).toContainText('sleight of hand');
    await expect(bram.story).toContainText('rolls in secret');
    // Whoever has this line has been sent all that came before it.
    await narrator.openTab('Story');
    await narrator.say('The stairs creak.');
    for (const { story, page } of [bram, tv]) {
      await expect(story).toContainText('The stairs creak.');
      expect(await page.content()).not.toMatch(/brass|sleight|keeper/);
    }

    await wren.openTab('Notes');
    await wren.press('New note');
    await wren.fill({ Title: 'Bram suspects nothing' });
    await wren.submit('Save');
    await bram.press('Menu');
    await bram.looksRight('campaign-06-menu');
    await bram.press('Topics to avoid');
    await bram.fill({ Topic: 'Drowning' });
    await bram.press('Add it anonymously');
    await expect(bram.dialog.getByRole('group', { name: 'Leave it out' })).toContainText(
      'Drowning',
    );
    await bram.looksRight('campaign-07-topics');
    await narrator.openTab('Journal');
    await narrator.confirm('End session 1');
    await expect(bram.story).toContainText('Session 1 ends.');
  });

  await server.kill('SIGTERM');
  await server.start();

  await test.step('the second evening', async () => {
    await wren.press('Menu');
    await wren.press('Use another device');
    const tablet = await group.arrive('Wren', true);
    await tablet.page.goto(await wren.dialog.getByLabel('Link to your seat').inputValue());
    await tablet.press('Take my seat');
    await tablet.openTab('Notes');
    await expect(tablet.page.getByText('Bram suspects nothing')).toBeVisible();
    await tablet.openTab('Journal');
    await expect(tablet.page.getByRole('heading', { name: "The keeper's letter" })).toBeVisible();
    await tablet.looksRight('campaign-08-journal');
    await tablet.press(/^Recap of session 1/);
    await expect(tablet.dialog).toContainText('The lighthouse');
    await tablet.closeDialog();
    await tablet.page.getByLabel('Search').fill('brass');
    await expect(tablet.page.getByRole('group', { name: 'Found in the story' })).toContainText(
      'I pocket the brass key.',
    );
    await tablet.isAccessible();
  });

  await test.step('the shared screen recalls the last session, until a scene starts', async () => {
    const previously = tv.page.getByRole('article', { name: 'Previously…' });
    await expect(tv.cast).toBeVisible();
    await narrator.press('Start session 2');
    await expect(previously).toContainText('The lighthouse');
    await tv.looksRight('campaign-11-previously');
    await narrator.openTab('Story');
    await narrator.press('Next scene');
    await narrator.fill({ Title: 'The shore' });
    await narrator.submit('Start the scene');
    await expect(tv.page.getByRole('heading', { name: 'The shore' })).toBeVisible();
    await expect(previously).toHaveCount(0);

    await narrator.openTab('Prep');
    await narrator.press('Reveal');
    await expect(tv.cast).toContainText('Wreckers ×2');
  });

  await test.step("the stream's link shows the same, over nothing", async () => {
    const clearOnScreen = async () =>
      clearShareOf(await tv.page.screenshot({ omitBackground: true }));
    await expect(tv.page.locator('.backdrop')).toHaveCount(1);
    expect(await clearOnScreen()).toBe(0);
    await tv.page.goto(streamLink);
    await expect(tv.cast).toContainText('Wreckers ×2');
    await expect(tv.page.locator('.backdrop')).toHaveCount(0);
    expect(await clearOnScreen()).toBeGreaterThan(0.5);
  });

  await test.step('the saved encounter is there in another campaign', async () => {
    await narrator.page.goto(group.home);
    await narrator.press('Start a table');
    await narrator.fill({ 'Campaign name': 'The second voyage' });
    await narrator.press('Create');
    await narrator.openTab('Prep');
    await narrator.press('Add now');
    await expect(narrator.cast).toContainText('Wreckers ×2');
  });
});

test('the dashboard: an account, and renaming, duplicating, exporting, deleting and importing', async ({
  group,
}) => {
  const narrator = await group.narrator();
  const wren = await readyPlayer(group, 'Wren');
  await narrator.page.goto(group.home);
  await expect(narrator.page.getByRole('link', { name: /Salt and Lantern/ })).toContainText(
    'Wren is there now',
  );
  await narrator.press('Sign in');
  await narrator.choose('Account', 'I am new');
  await narrator.fill({ Name: 'Ada', Password: 'correct horse' });
  await narrator.submit('Create account');

  const laptop = await group.arrive('Ada', false);
  await laptop.page.goto(group.home);
  await laptop.press('Sign in');
  await laptop.fill({ Name: 'ada', Password: 'correct horse' });
  await laptop.submit('Sign in');
  await laptop.press('Options for Salt and Lantern');
  await laptop.fill({ 'Campaign name': 'Salt' });
  await laptop.submit('Rename');
  await laptop.press('Options for Salt');
  await laptop.submit('Duplicate');
  await laptop.looksRight('campaign-09-dashboard');
  await laptop.isAccessible();
  await laptop.press('Options for Salt (copy)');
  await laptop.submit('Archive');
  await expect(laptop.button('Show 1 archived')).toBeVisible();

  await laptop.press('Options for Salt');
  const [download] = await Promise.all([
    laptop.page.waitForEvent('download'),
    laptop.page.getByRole('link', { name: 'Export' }).click(),
  ]);
  await laptop.press('Delete for good');
  await laptop.submit('Delete for good');
  await expect(wren.page.getByRole('heading', { name: 'This table is gone' })).toBeVisible();
  await wren.page.reload();
  await expect(wren.page.getByRole('heading', { name: 'This table is gone' })).toBeVisible();

  await laptop.press('Import a campaign');
  const chooser = laptop.dialog.getByLabel('Choose the exported file');
  await chooser.setInputFiles({
    name: 'half.json',
    mimeType: 'application/json',
    buffer: readFileSync(await download.path()).subarray(0, 500),
  });
  await expect(laptop.dialog.getByRole('alert')).toContainText('cut short');
  await chooser.setInputFiles(await download.path());
  await expect(laptop.cast).toContainText('Wren');
});

test('a spectator, a character file, printing, and handing over the chair', async ({ group }) => {
  const narrator = await group.narrator();
  const wren = await readyPlayer(group, 'Wren');
  await addFoes(narrator, { Name: 'Orla' });
  await narrator.press('Invite');
  await narrator.dialog.getByRole('switch', { name: /Admit spectators/ }).click();
  await narrator.closeDialog();
  const pip = await group.arrive('Pip', true);
  await pip.page.goto(group.invite);
  await pip.page.getByLabel('Your name').fill('Pip');
  await pip.page.getByRole('switch', { name: 'I only want to watch' }).tap();
  await pip.press('Join');
  await expect(pip.dock).toContainText('You are watching.');

  await wren.press('Menu');
  await wren.press('Sheets and printing');
  const [download] = await Promise.all([
    wren.page.waitForEvent('download'),
    wren.press('Export as JSON'),
  ]);
  await narrator.press('Menu');
  await narrator.press('Sheets and printing');
  const resaved = Buffer.from(
    `\ufeff${readFileSync(await download.path(), 'utf8').replaceAll('\n', '\r\n')}`,
  );
  await narrator.dialog
    .getByLabel('Import characters')
    .setInputFiles({ name: 'Wren.json', mimeType: 'application/json', buffer: resaved });
  await expect(wren.story).toContainText('Enter Wren 2');

  await narrator.page.emulateMedia({ media: 'print' });
  await expect(narrator.page.getByRole('article')).toContainText(['Rapier']);
  await expect(narrator.stage).toBeHidden();
  await narrator.looksRight('campaign-10-print');
  await narrator.page.emulateMedia({ media: 'screen' });
  await narrator.closeDialog();

  await narrator.press('Options for Wren');
  await narrator.press('Make them the narrator');
  await narrator.submit('Make them the narrator');
  await wren.press('Invite');
  await wren.press('Options for Pip');
  await wren.press('Remove');
  await wren.submit('Remove');
  await expect(
    pip.page.getByRole('heading', { name: 'You have no seat at this table' }),
  ).toBeVisible();
  await expect(narrator.stage).toContainText('Who will you be?');
  await expect(narrator.page.getByLabel("Character's name")).toHaveValue('');
});

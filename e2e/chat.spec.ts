import { expect, test } from './support/fixtures.ts';

test.use({ skipsTheDoor: true });

const boxOf = ({ page }) => page.getByLabel('Message', { exact: true });
const messageOn = ({ story }, text) => story.locator('.line', { hasText: text });
const LOOT = `| Item | Found at | Weight | Worth | Carried by | Enchantment |
|---|---|--:|--:|---|---|
| Lantern | Lighthouse | 2 | 15 | Wren | Everburning |
| **Rope** | Harbour | 10 | 1 | Nobody | None |`;

test('people whisper, act, name each other, and edit or take back what they said', async ({
  group,
}) => {
  const narrator = await group.narrator();
  const [wren, ann] = [await group.player('Wren'), await group.player('Ann Marie')];
  const tv = await group.television(narrator);
  await wren.openTab('Story');

  await test.step('a whisper says who will see it, and a mistyped one goes nowhere', async () => {
    await boxOf(wren).fill('/w Anne the key is mine');
    await wren.press('Send');
    await expect(wren.page.getByRole('alert')).toContainText('Nothing was sent');
    await expect(wren.button('Nobody will see this yet')).toBeVisible();
    await wren.looksRight('chat-mistyped');
    await boxOf(wren).fill('\\W an');
    await expect(wren.page.getByRole('alert')).toBeHidden();
    await wren.looksRight('chat-completing');
    await wren.press('Ann Marie');
    await expect(boxOf(wren)).toHaveValue('/w "Ann Marie" ');
    await wren.page.keyboard.type('the key is mine');
    await expect(wren.button('Only you and Ann Marie will see this')).toBeVisible();
    await wren.page.keyboard.press('Enter');
    await expect(ann.button(/^A whisper from Wren/)).toBeVisible();
    await expect(wren.button('Everyone will see this')).toBeVisible();
  });

  await test.step('an edit is marked, and cannot change who sees it', async () => {
    await wren.press('Edit or take back');
    await wren.fill({ Text: '/w gm the key is lost' });
    await wren.press('Save');
    await expect(wren.dialog.getByRole('alert')).toContainText('cannot hold a command');
    await wren.looksRight('chat-editing');
    await wren.fill({ Text: 'the key is lost' });
    await wren.submit('Save');
    await expect(messageOn(ann, 'key')).toHaveText(/only to Ann Marie.*\d:\d\d.*edited.*is lost/s);
    await expect(ann.page.locator('body')).not.toContainText('is mine');
  });

  await test.step('/me, /gmroll, @names and tables', async () => {
    await wren.say('/me bows');
    await wren.say('/gmroll 3d6!>=5');
    await expect(narrator.story).toContainText(
      'Each 6 adds a die; counts the results of 5 or more',
    );
    await boxOf(narrator).pressSequentially('Your move, @mar');
    await narrator.looksRight('chat-naming');
    await boxOf(narrator).press('Tab');
    await boxOf(narrator).press('Enter');
    await expect(boxOf(narrator)).toHaveValue('');
    await expect(ann.page.getByRole('alert')).toHaveText('Narrator mentions you in the story.');
    await ann.looksRight('chat-named');
    // Enter goes on to a table's next row, and sends from an empty one.
    for (const row of [...LOOT.split('\n'), '']) {
      await narrator.page.keyboard.insertText(row);
      await narrator.page.keyboard.press('Enter');
    }
    await ann.openTab('Story');
    await expect(ann.story).toContainText(/Wren bows.*mentions you.*@Ann Marie/s);
    const table = ann.story.getByRole('table');
    await expect(table.getByRole('cell')).toHaveCount(12);
    expect(await table.evaluate((one) => one.scrollWidth > one.clientWidth)).toBe(true);
    // Nobody can scroll the shared screen.
    await expect(tv.story.getByText('Everburning')).toBeInViewport({ ratio: 1 });
    await expect(ann.story).not.toContainText('3d6');
    for (const person of [narrator, tv]) await expect(person.story).not.toContainText('key is');
    await ann.looksRight('chat-story');
    await narrator.looksRight('chat-dashboard');
    await narrator.isAccessible();
  });

  await test.step('search forgives the keyboard, and finds notes and prep for their writer alone', async () => {
    await wren.say('Do’Urden hides in the Straße');
    await wren.openTab('Notes');
    await wren.press('New note');
    await wren.fill({ Title: 'Do’Urden', Text: 'A traitor, of the Straße.' });
    await wren.submit('Save');
    await narrator.openTab('Prep');
    await narrator.press('Prepare a scene');
    await narrator.fill({ Title: 'Do’Urden’s Straße' });
    await narrator.submit('Keep it for later');
    for (const person of [wren, ann, narrator]) {
      await person.openTab('Journal');
      await person.page.getByLabel('Search').fill("strasse do'urden");
      await expect(person.page.getByLabel('Found in the story')).toContainText('hides');
    }
    await expect(wren.page.getByLabel('Found in your notes')).toContainText('A traitor');
    await expect(narrator.page.getByLabel('Found in your prep')).toContainText('Do’Urden’s');
    await expect(ann.page.getByLabel(/Found in your/)).toHaveCount(0);
    await expect(narrator.page.getByLabel('Found in your notes')).toHaveCount(0);
    await narrator.openTab('Story');
    await wren.looksRight('chat-search');
  });

  await test.step('what the narrator takes back leaves every screen, also one that was cut off', async () => {
    await wren.page.context().setOffline(true);
    await narrator.press('Take this back', messageOn(narrator, 'hides'));
    await narrator.looksRight('chat-taking-back');
    await narrator.submit('Take back');
    await wren.page.context().setOffline(false);
    for (const { page, story } of [narrator, wren, ann, tv]) {
      await expect(story).toContainText('The narrator takes back a message from Wren.');
      await expect(page.locator('body')).not.toContainText('hides');
    }
    await tv.looksRight('chat-television');
  });

  await test.step('a sender takes back their own, and a reload shows the same', async () => {
    await wren.openTab('Story');
    await wren.press('Edit or take back', messageOn(wren, 'bows'));
    await wren.press('Take back');
    await wren.submit('Take back');
    await expect(narrator.story).not.toContainText('bows');
    await expect(wren.page.getByRole('dialog')).toHaveCount(0);
    await wren.page.reload();
    await wren.openTab('Story');
    await expect(wren.story).toContainText(/edited.*is lost.*3d6!>=5/s);
    await expect(wren.story).not.toContainText(/bows|hides/);
  });

  await test.step('the rest of a whisper, typed on a slow line, stays a whisper', async () => {
    await boxOf(wren).fill('/w Ann the door');
    await wren.page.context().setOffline(true);
    await expect(wren.page.getByText(/^Reconnecting/)).toBeVisible();
    await boxOf(wren).press('Enter');
    await wren.page.keyboard.type('is trapped');
    await wren.page.context().setOffline(false);
    await expect(boxOf(wren)).toHaveValue('/w Ann is trapped');
  });

  await test.step('sending brings someone who has scrolled back to what they sent', async () => {
    await wren.story.getByText('Wren joins').scrollIntoViewIfNeeded();
    await expect(messageOn(wren, 'the door')).not.toBeInViewport();
    await wren.press('Send');
    await expect(messageOn(wren, 'is trapped')).toBeInViewport();
    await expect(messageOn(ann, 'is trapped')).toContainText('only to Ann Marie');
  });
});

import { readyPlayer } from './support/contests.ts';
import { expect, test } from './support/fixtures.ts';

test.use({ skipsTheDoor: true });

test('a ready adventure is loaded, and its recap is starred, edited and recalled', async ({
  group,
}) => {
  const narrator = await group.narrator();
  await narrator.press('Choose an adventure');
  await narrator.press(/^The Dark Lighthouse/);
  await narrator.press(/^The Last Loaf/);
  const wren = await readyPlayer(group, 'Wren');
  await narrator.openTab('Journal');
  await narrator.press('Start session 1');
  await narrator.openTab('Prep');
  await narrator.press('Show');

  await test.step('a starred message is told under its scene', async () => {
    await narrator.openTab('Story');
    await narrator.say('The Reeve will not meet your eye.');
    await narrator.say('Who wants tea?');
    const star = narrator.button('Star for the recap').first();
    await narrator.touch(star);
    await expect(star).toHaveAttribute('aria-pressed', 'true');
    await wren.openTab('Journal');
    await wren.press(/^Recap of session 1/);
    await expect(wren.dialog).toContainText(/The Last Loaf.*thirty slices.*meet your eye/s);
    await expect(wren.dialog.getByRole('heading', { name: 'The Last Loaf' })).toBeVisible();
    await expect(wren.dialog).not.toContainText('wants tea');
    await wren.looksRight('recaps-1-told');
  });

  await test.step("the narrator's edit is what everyone reads, until it is discarded", async () => {
    await narrator.openTab('Journal');
    await narrator.confirm('End session 1');
    // It is switched on only now, as it would be a week later.
    const tv = await group.television(narrator);
    await narrator.press('Start session 2');
    await narrator.press(/^Recap of session 1/);
    await narrator.press('Edit the recap');
    await narrator.fill({ 'What everyone reads': 'Bread was **short**.' });
    await narrator.press('Save');
    const readers = [wren.dialog, tv.page.getByRole('article', { name: 'Previously…' })];
    for (const reader of readers) await expect(reader).toContainText('Bread was short.');
    await narrator.confirm('Discard my edit');
    for (const reader of readers) await expect(reader).toContainText('meet your eye');
    await tv.looksRight('recaps-2-previously');
  });
});

import { expect, test } from './support/fixtures.ts';

test('the home page does not offer Odd or Even', async ({ group }) => {
  const visitor = await group.arrive('Visitor', false);
  await visitor.page.goto(group.home);
  await visitor.press('Start a table');
  await expect(visitor.dialog.getByRole('group', { name: 'Rules' }).getByRole('radio')).toHaveCount(
    3,
  );
  await expect(visitor.page.locator('body')).not.toContainText('Odd or Even');
});

test('a dare is called in secret, rolled, scored and corrected', async ({ group }) => {
  const narrator = await group.arrive('Narrator', false);
  await narrator.page.goto(`${group.home}?system=odd-or-even`);
  await expect(narrator.dialog.getByRole('radio', { name: 'Odd or Even' })).toBeChecked();
  await group.create(narrator);
  // With real dice the test decides what is rolled.
  await narrator.press('Menu');
  await narrator.touch(narrator.dialog.getByRole('switch', { name: /^Real dice/ }));
  await narrator.closeDialog();

  const wren = await group.player('Wren');
  await wren.looksRight('odd-01-newcomer');
  await wren.press('Take my place');
  const row = narrator.button(/^Wren/, narrator.cast);
  await expect(row).toContainText('points 0');
  await expect(narrator.cast).not.toContainText(/Forecast|Generate foes/);

  await narrator.decide('Dare Wren');
  await expect(narrator.dock).toContainText(/Waiting for .?Wren.? to call/);
  await wren.looksRight('odd-02-call');
  await wren.decide('Odd');
  await expect(narrator.dock).toContainText('to roll');
  await expect(narrator.page.getByRole('main')).not.toContainText(/\bodd\b/i);
  await wren.looksRight('odd-03-roll');
  await wren.enterFaces(3);
  for (const { stage } of [narrator, wren])
    await expect(stage.getByRole('listitem')).toContainText(['called odd, and wins a point.']);
  await expect(row).toContainText('points 1');

  await narrator.decide('Dare Wren');
  await wren.decide('Even');
  await wren.enterFaces(5);
  await expect(wren.stage.getByRole('listitem')).toContainText(['called even, and loses.', 'wins']);
  await expect(wren.page.getByRole('banner')).toContainText('points 1');
  await expect(wren.button(/^Correct/)).toHaveCount(0);
  await wren.looksRight('odd-04-results-phone');
  await narrator.looksRight('odd-05-results');
  await wren.isAccessible();
  await narrator.isAccessible();

  await narrator.press(/^Correct.*wins a point/, narrator.stage);
  await narrator.submit('Void it');
  await expect(row).toContainText('points 0');

  await narrator.touch(row);
  await narrator.press('Edit');
  await narrator.fill({ Points: 7 });
  await narrator.looksRight('odd-06-edit');
  await narrator.submit('Save');
  await narrator.closeDialog();

  await wren.openTab('Sheet');
  await wren.press('Edit');
  await expect(wren.dialog.getByLabel('Points')).toHaveCount(0);
  await wren.fill({ Name: 'Lucky Wren' });
  await wren.submit('Save');
  await expect(narrator.button(/^Lucky Wren/, narrator.cast)).toContainText('points 7');
  await wren.looksRight('odd-07-sheet');
});

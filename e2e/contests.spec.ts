import { addFoes, bid, duel, openSheet, setOrder } from './support/contests.ts';
import { expect, test } from './support/fixtures.ts';
import type { Person } from './support/person.ts';

test.use({ skipsTheDoor: true });

async function edit(narrator: Person, name: string, fields: Record<string, number>) {
  await openSheet(narrator, name);
  await narrator.press('Edit');
  await narrator.fill(fields);
  await narrator.submit('Save');
  await narrator.closeDialog();
}

test('a lost contest on a small phone keeps its words and figures, and the next starts clean', async ({
  group,
}) => {
  group.hasForecasts = true;
  const { narrator, wren } = await duel(group);
  await wren.page.setViewportSize({ width: 320, height: 568 });
  await narrator.decide(/^Longbow/, /^Wren/);

  await test.step("an action's words outlast a reload", async () => {
    await wren.decide('Interrupt');
    await wren.dock.getByLabel('In your own words').fill('Ducks under it');
    await wren.page.reload();
    await wren.decide(/^Dodge/);
    await expect(narrator.stage).toContainText('Ducks under it');
  });

  await test.step('an edit under sealed bids shows in the sum, and asks again', async () => {
    const dice = wren.stage.getByRole('group', { name: 'The dice' });
    await expect(dice.getByText('+ Agility 5')).toBeInViewport({ ratio: 1 });
    await bid(wren, 3);
    await expect(dice).toContainText('You sealed 3');
    await edit(narrator, 'Orla', { Wisdom: 1 });
    await expect(dice).toContainText('+ Wisdom 1');
    await expect(wren.dock).toContainText('Your 3 was discarded');
    await wren.openTab('Story');
    await expect(wren.dock.getByText(/^\+ 5 = \d+$/)).toBeInViewport({ ratio: 1 });
    await wren.looksRight('contests-bid-again');
  });

  await test.step('with the keyboard up, the bids make room for the message box', async () => {
    await wren.page.setViewportSize({ width: 320, height: 320 });
    const box = wren.page.getByLabel('Message', { exact: true });
    await box.fill('/w ');
    const [above, below] = [await box.boundingBox(), await wren.dock.boundingBox()];
    expect(above.y + above.height).toBeLessThanOrEqual(below.y);
    await wren.looksRight('contests-keyboard');
    await wren.page.setViewportSize({ width: 320, height: 568 });
    await wren.openTab('Table');
  });

  await test.step('a defeat is called one, and has no forecast beside it', async () => {
    await bid(wren, 12);
    await bid(narrator, 0);
    await expect(wren.stage.getByRole('heading', { name: 'Defeat for the party' })).toBeVisible();
    await expect(wren.stage).toContainText('The foes routed the party.');
    await expect(narrator.button(/^Forecast/)).toContainText('This fight is decided.');
  });

  await test.step('a ruling outlasts Escape, and can take up an edited attribute', async () => {
    await edit(narrator, 'Orla', { Wisdom: 2 });
    await narrator.press("Rule on Orla's action");
    await narrator.dialog.getByRole('switch', { name: /^Use Wisdom 2/ }).click();
    await narrator.key('Escape');
    await narrator.press("Rule on Orla's action");
    await narrator.submit('Apply the ruling');
    await expect(wren.stage.getByRole('article', { name: 'The reveal' })).toContainText('Wisdom 2');
  });

  await test.step('a check is in sight, and not under the contest', async () => {
    await narrator.decide('Call for a roll');
    await narrator.dialog.getByRole('checkbox', { name: /^Wren/ }).check();
    await narrator.submit('Ask for the check');
    await wren.decide(/^Roll/);
    await expect(wren.stage.getByText(/on a d8/)).toBeInViewport({ ratio: 1 });
    await wren.looksRight('contests-check');
  });

  await test.step('only new foes are ticked for the next contest', async () => {
    await addFoes(narrator, { Name: 'Krell' });
    await narrator.decide('Start a contest');
    const foes = narrator.dialog.getByRole('group', { name: 'Members of party 2' });
    await expect(foes.getByRole('checkbox', { name: 'Krell' })).toBeChecked();
    await expect(foes.getByRole('checkbox', { checked: true })).toHaveCount(1);
  });

  await test.step('one who flees leaves the scene, and is not ticked for the one after', async () => {
    await narrator.submit('Roll initiative');
    await setOrder(narrator, ['Krell', 'Wren']);
    await narrator.decide('More…', /^Withdraw/);
    await wren.decide('Let it happen');
    await expect(wren.stage).toContainText('The foes fled. The party won.');
    const size = narrator.page.viewportSize();
    await narrator.page.setViewportSize({ width: 390, height: 560 });
    const [back, stakes] = [
      narrator.button('Back to the scene'),
      narrator.stage.getByText(/^At stake W/),
    ];
    for (const part of [back, stakes]) await expect(part).toBeInViewport({ ratio: 0.99 });
    const [above, below] = [await stakes.boundingBox(), await back.boundingBox()];
    expect(above.y + above.height).toBeLessThanOrEqual(below.y);
    await narrator.page.setViewportSize(size);
    await narrator.press('Back to the scene');
    await expect(narrator.button(/^On stage: Krell/)).toHaveCount(0);
    await narrator.decide('Start a contest');
    const foes = narrator.dialog.getByRole('group', { name: 'Members of party 2' });
    await expect(foes.getByRole('checkbox', { name: /^Krell/ })).not.toBeChecked();
  });
});

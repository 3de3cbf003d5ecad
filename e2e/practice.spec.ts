import { expect, test } from './support/fixtures.ts';

test('a visitor on a phone is led through an interrupt, a chain and a bid', async ({ group }) => {
  const visitor = await group.arrive('Visitor', true);
  const hint = visitor.page.getByRole('main').getByRole('status').first();
  await visitor.page.goto(group.home);
  await visitor.looksRight('practice-01-home');
  await visitor.isAccessible();
  await visitor.press('Try a practice fight');
  await expect(visitor.dock).toBeVisible();
  await visitor.looksRight('practice-02-seated');

  await expect(visitor.story).toContainText(/^\s*Practice fight/);

  await visitor.press('Pause the table');
  await visitor.press('Resume');

  await expect(hint).toContainText('Tap Interrupt');
  await visitor.looksRight('practice-03-window');
  await visitor.decide('Interrupt');
  await expect(visitor.button(/^Rapier.*wins \d+%/, visitor.dock)).toBeVisible();
  await visitor.looksRight('practice-04-claim');
  await visitor.decide(/^Rapier/);

  await expect(visitor.dock).toContainText('Your bid');
  await expect(hint).toContainText('Add a secret bid');
  await expect(visitor.story).toContainText(/(Orla|Krell) contests Wren/);
  await visitor.looksRight('practice-05-bid');
  await visitor.isAccessible();
  await visitor.touch(visitor.dock.getByRole('radio', { name: /^3 / }));
  await visitor.decide('Seal 3 energy');
  await expect(visitor.page.getByRole('banner')).toContainText('9');
  await visitor.looksRight('practice-06-reveal');

  await visitor.openTab('Sheet');
  await visitor.press('Concede');
  await visitor.press(/^Concede/, visitor.dialog);
  await visitor.openTab('Table');
  await visitor.looksRight('practice-07-over');
  await visitor.decide('Fight again');
  await expect(visitor.page.getByRole('banner')).toContainText('Round 1');
});

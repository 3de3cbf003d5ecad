import { addFoes, readyPlayer, setOrder, startContest } from './support/contests.ts';
import { expect, test } from './support/fixtures.ts';

test.use({ skipsTheDoor: true });

test('by post, a player leaves orders and a plan, and comes back to what they did', async ({
  group,
  server,
}) => {
  const narrator = await group.narrator();
  const wren = await readyPlayer(group, 'Wren');
  await addFoes(narrator, { Name: 'Orla' });
  await startContest(narrator, 'Fight');
  await setOrder(narrator, ['Orla', 'Wren']);
  await narrator.press('Menu');
  await narrator.dialog.getByText('Play by post').click();
  await narrator.choose('Time for a move', '2 days');
  await narrator.looksRight('post-menu');
  await narrator.closeDialog();
  await expect(narrator.dock).toContainText(/By post · your move until \w+day \d/);
  await wren.looksRight('post-waiting');

  await wren.press('Standing orders');
  await wren.looksRight('post-orders');
  await wren.press('Change orders');
  await wren.choose('If attacked', /^Take it/);
  await wren.looksRight('post-change-orders');
  await wren.press('Give the orders');
  await expect(wren.dialog).toHaveCount(1);
  await expect(wren.dialog).toContainText('Take it');
  await wren.closeDialog();
  await wren.press('Plan your next move');
  await wren.looksRight('post-planning');
  await wren.decide(/^Rapier/, /Orla/);
  await expect(wren.dock).toContainText(/Rapier → .?Orla/);
  await wren.looksRight('post-planned');
  const table = wren.page.url();
  await wren.page.goto('about:blank');

  // Nobody waits for Wren until her next turn, whoever has it first.
  await narrator.decide(/^Bare hands/, /Wren/);
  await expect(narrator.page.getByRole('log')).toContainText('Wren moves as planned.');
  await narrator.say('The fog lifts.');
  await expect(narrator.page.getByText('Round 2').first()).toBeAttached();
  await setOrder(narrator, ['Wren', 'Orla']);
  await narrator.looksRight('post-narrator');

  await wren.page.goto(new URL('../', table).href);
  await expect(wren.page.getByText(/^Your move, until/)).toBeVisible();
  await wren.looksRight('post-home');
  await server.kill('SIGTERM');
  await server.start();
  await wren.page.goto(table);
  const missed = wren.page.getByRole('region', { name: 'Since you left' });
  await expect(missed).toContainText('moves as planned');
  await expect(missed).toContainText('The fog lifts.');
  await expect(missed).not.toContainText('plays by post');
  await expect(wren.dock).toContainText('your move until');
  await wren.looksRight('post-catch-up');
  await wren.isAccessible();
  await wren.decide(/^Rapier/, /Orla/);
  await expect(missed).toBeHidden();
  await wren.page.reload();
  await expect(wren.dock).toContainText('By post');
});

import { expect, test } from './support/fixtures.ts';
import { playerWith } from './support/twin-dice.ts';

test.use({ skipsTheDoor: true });

test('G10 a combat runs without the narrator, and without a player who steps away', async ({
  group,
}) => {
  const narrator = await group.narrator({ system: 'Twin Dice' });
  const maud = await playerWith(group, 'Maud', 'Strong', 'Level-headed');
  await narrator.press('Add NPCs');
  await narrator.press(/^Cave bear/);
  await narrator.submit('Add');
  await narrator.press('Who is here');
  await narrator.press('Only the players');
  await narrator.closeDialog();
  await narrator.decide('Start a combat');
  // A foe who has left the scene, as those who flee do, fights only if ticked.
  await expect(narrator.dialog.getByRole('checkbox', { name: 'Cave bear' })).not.toBeChecked();
  await narrator.choose('Who fights', 'Cave bear');
  await narrator.touch(narrator.dialog.getByRole('switch', { name: 'Foes on autopilot' }));
  await narrator.looksRight('pilot-01-start');
  await narrator.submit('Begin round 1');

  await expect(maud.dock).toContainText('What does Maud do?');
  await maud.press('Menu');
  await maud.touch(maud.dialog.getByRole('switch', { name: 'Autopilot' }));
  await maud.looksRight('pilot-02-menu');
  await maud.closeDialog();
  await expect(maud.dock).toContainText('The autopilot plays Maud.');
  await expect(narrator.story).toContainText('Maud goes on autopilot.');
  await expect(await narrator.rowOf('Maud')).toContainText('autopilot');
  await expect(maud.story).toContainText('The order:');
  await maud.looksRight('pilot-03-away');
  await narrator.looksRight('pilot-04-narrator');

  await maud.decide('Take back');
  await expect(maud.dock).toContainText('What does Maud do?', { timeout: 20_000 });
  await expect(narrator.story).toContainText('Round 2');
});

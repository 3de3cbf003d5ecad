import { expect, test } from './support/fixtures.ts';
import { openSheet } from './support/twin-dice.ts';

test.use({ skipsTheDoor: true });

test('T10 a narrator on a phone rolls for an NPC and rewrites its table', async ({ group }) => {
  const narrator = await group.narrator({ system: 'Twin Dice', isPhone: true });
  await narrator.openTab('Cast');
  await narrator.press('Add NPCs');
  await narrator.press(/^Thug/);
  await narrator.submit('Add');
  await narrator.openTab('Table');
  await narrator.looksRight('npc-01-idle');
  await narrator.decide('Call for an attempt');
  await narrator.choose('Who', /^Thug/);
  await narrator.looksRight('npc-02-call');
  await narrator.submit('Call for the roll');
  await expect(narrator.stage.getByRole('article', { name: "Thug's attempt" })).toBeVisible();
  await narrator.decide('Downtime');
  await narrator.submit('Begin the downtime');
  await narrator.openTab('Cast');
  await narrator.looksRight('npc-03-downtime');
  await openSheet(narrator, 'Thug');
  await narrator.looksRight('npc-04-npc');
  await narrator.press('Edit', narrator.dialog);
  await narrator.press('Add an action');
  await narrator.fill({ 'Action 4': 'throw sand' });
  await narrator.looksRight('npc-05-edit');
  await narrator.submit('Save');
  await expect(narrator.dialog).toContainText('Throw sand');
});

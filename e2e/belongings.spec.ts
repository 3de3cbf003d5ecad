import { readFileSync } from 'node:fs';
import { readyPlayer } from './support/contests.ts';
import { expect, test } from './support/fixtures.ts';
import type { Person } from './support/person.ts';

test.use({ skipsTheDoor: true });

const flip = (person: Person, name: RegExp) =>
  person.touch(person.dialog.getByRole('switch', { name }));
const belongings = (person: Person) => person.cast.getByRole('group', { name: 'Belongings' });

test('loot is handed out, given and traded, and a character grows', async ({ group }) => {
  const narrator = await group.narrator();
  const wren = await readyPlayer(group, 'Wren');
  const bram = await readyPlayer(group, 'Bram', 'The Bulwark');
  for (const player of [wren, bram]) await player.openTab('Sheet');

  await test.step('a hidden weapon goes to one player, without its secret', async () => {
    await narrator.press('Hand out loot');
    await narrator.fill({ 'A thing': 'Tidecutter', 'Secret, for you alone (optional)': 'Cursed' });
    await flip(narrator, /It is a weapon/);
    await flip(narrator, /Keep it hidden/);
    await narrator.looksRight('belongings-1-loot');
    await narrator.submit('Wren');
    await narrator.press('Hand out loot');
    await narrator.dialog.getByRole('spinbutton').fill('20');
    await narrator.submit('Each of the party');
    await expect(belongings(wren)).toContainText(/20 .*Tidecutter\s*Hidden/s);
    await expect(belongings(bram)).toContainText('20');
    await expect(bram.page.locator('body')).not.toContainText('Tidecutter');
  });

  await test.step('it is traded', async () => {
    await wren.press('Trade');
    await wren.choose('Wren gives', /^Tidecutter/);
    await wren.dialog.getByRole('group', { name: 'Bram gives' }).getByRole('spinbutton').fill('15');
    await wren.looksRight('belongings-2-trade');
    await wren.submit('Make the offer');
    await expect(bram.page.getByText(/offers you Tidecutter \(d6, Brawn, 4 damage/)).toBeVisible();
    await bram.looksRight('belongings-3-offer');
    await bram.press('Accept');
    await expect(belongings(bram)).toContainText(/5 .*Tidecutter/s);
    await expect(belongings(wren)).toContainText('35');
  });

  await test.step('new armour waits for the narrator', async () => {
    await wren.press('Edit');
    await wren.choose('Armour', /^\+6/);
    await wren.submit('Save');
    await expect(belongings(wren)).toContainText('Waiting for the narrator: armour 6');
    await narrator.looksRight('belongings-4-nod');
    await narrator.press('Allow');
    await expect(wren.cast).toContainText('with armour 6');
  });

  await test.step('a milestone buys a point, and the history and the file tell of it all', async () => {
    await narrator.press('Milestone');
    await narrator.submit('Award');
    await bram.press('Spend');
    await bram.choose('Bram has 1 milestone', /^Charm/);
    await bram.submit('Raise it');
    await bram.press('History');
    await expect(bram.dialog.getByRole('listitem')).toContainText([
      /Charm \d/,
      'A milestone for',
      'Bram gives 15',
      'Wren gives Tidecutter to Bram.',
      'Bram gets 20',
      'Enter Bram',
    ]);
    await bram.looksRight('belongings-5-history');
    await bram.closeDialog();
    await bram.press('Menu');
    await bram.press('Sheets and printing');
    const [file] = await Promise.all([
      bram.page.waitForEvent('download'),
      bram.press('Export as JSON'),
    ]);
    const text = readFileSync(await file.path(), 'utf8');
    expect(JSON.parse(text).sheets).toMatchObject([
      { money: 5, kit: [{ name: 'Tidecutter', hidden: true }] },
    ]);
    expect(text).toContain('Wren gives Tidecutter');
    expect(text).not.toContain('Cursed');
  });
});

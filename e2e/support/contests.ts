import { expect } from '@playwright/test';
import type { Group } from './fixtures.ts';
import type { Person } from './person.ts';

export async function readyPlayer(group: Group, name: string, title = 'The Duellist') {
  const player = await group.player(name);
  await player.press(new RegExp(`^${title}`));
  await expect(player.dock).not.toContainText('Pick a character');
  return player;
}

export async function addFoes(
  narrator: Person,
  fields: Record<string, string | number>,
  weapon?: string,
) {
  await narrator.press('Add NPCs');
  await narrator.fill(fields);
  if (weapon) await narrator.choose('Weapons', new RegExp(`^${weapon}`));
  await narrator.submit(/^Add( \d+)?$/);
}

export async function setClock(narrator: Person, label: string) {
  await narrator.press('Menu');
  await narrator.choose('Time to interrupt', label);
  await narrator.closeDialog();
}

export async function startContest(
  narrator: Person,
  kind: string,
  fields: Record<string, string> = {},
) {
  await narrator.decide('Start a contest');
  await narrator.choose('Kind', kind);
  await narrator.fill(fields);
  await narrator.submit('Roll initiative');
}

export const openSheet = async (person: Person, name: string) =>
  person.touch(await person.rowOf(name));

/** The dice are real, so the narrator overrules initiative (G1) to get a known order. The first named acts first. */
export async function setOrder(narrator: Person, names: string[]) {
  for (const [index, name] of names.slice(0, -1).entries()) {
    await openSheet(narrator, name);
    await narrator.choose('Rank this round', String(names.length - index));
    await expect(
      narrator.dialog
        .getByRole('group', { name: 'Rank this round' })
        .getByRole('radio', { name: String(names.length - index), exact: true }),
    ).toBeChecked();
    await narrator.closeDialog();
  }
  await expect(
    narrator.stage.getByRole('list', { name: 'Turn order' }).getByRole('listitem'),
  ).toContainText(names);
}

export async function bid(person: Person, amount: number) {
  const name = new RegExp(`^${amount} `);
  const chip = person.dock.getByRole('radio', { name });
  const bids = person.dock.getByRole('group', { name: /to bid$/ });
  await chip.or(person.button(name, bids)).waitFor();
  // The narrator's tap on a number seals it.
  if (await bids.isVisible()) return person.press(name, bids);
  await person.touch(chip);
  await person.decide(`Seal ${amount} energy`);
}

/** Wren against a smuggler, whose turn it is. The clock is off. */
export async function duel(group: Group, kind = 'Fight') {
  const narrator = await group.narrator();
  const wren = await readyPlayer(group, 'Wren');
  await addFoes(narrator, { Name: 'Orla' }, 'Longbow');
  await setClock(narrator, 'Off');
  await startContest(narrator, kind);
  await setOrder(narrator, ['Orla', 'Wren']);
  return { narrator, wren };
}

export async function duelAtBids(group: Group) {
  const { narrator, wren } = await duel(group);
  await narrator.decide(/^Longbow/, /^Wren/);
  await wren.decide(/^Dodge/);
  await expect(wren.dock).toContainText('Your bid');
  return { narrator, wren };
}

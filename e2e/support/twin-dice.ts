import { expect } from '@playwright/test';
import type { Group } from './fixtures.ts';
import type { Person } from './person.ts';

export async function makeCharacter(player: Person, ...traits: string[]) {
  for (const name of traits) await player.touch(player.stage.getByRole('radio', { name }));
  await player.press('Take my place');
  await expect(player.button('Try something', player.dock)).toBeVisible();
}

export async function playerWith(group: Group, name: string, ...traits: string[]) {
  const player = await group.player(name);
  await makeCharacter(player, ...traits);
  return player;
}

export const openSheet = async (person: Person, name: string) =>
  person.touch(await person.rowOf(name));

/** G1: the narrator scratches faces of the action die by hand. */
export async function setWounds(narrator: Person, name: string, faces: number[]) {
  await openSheet(narrator, name);
  await narrator.press('Edit', narrator.dialog);
  for (const face of faces) await narrator.choose('Wounds', String(face));
  await narrator.submit('Save');
  await narrator.closeDialog();
}

export async function startCombat(narrator: Person, ...fighters: string[]) {
  await narrator.decide('Start a combat');
  await narrator.press('Nobody', narrator.dialog);
  for (const name of fighters) await narrator.choose('Who fights', new RegExp(`^${name}`));
  await narrator.submit('Begin round 1');
}

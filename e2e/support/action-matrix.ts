import { expect, type Locator } from '@playwright/test';
import type { Group } from './fixtures.ts';
import type { Person } from './person.ts';

export const matrixNarrator = (group: Group, isPhone = false) =>
  group.narrator({ system: 'Action Matrix', isPhone });

export async function readyPlayer(group: Group, name: string, title: string, isPhone = true) {
  const player = await group.player(name, isPhone);
  await player.press(new RegExp(`^${title}`));
  await expect(cell(player.cast, 'Move, Bold')).toBeVisible();
  return player;
}

/** A cell of the grid, such as "Fiddle, Sneaky". */
export const cell = (within: Locator, name: string) =>
  within.getByRole('button', { name: new RegExp(`^${name}:`) });

export const latestRoll = (person: Person) =>
  person.stage.getByRole('article', { name: 'Latest roll' });

export async function tapCell(person: Person, name: string) {
  if (person.isPhone) await person.openTab('Sheet');
  await person.touch(cell(person.cast, name));
}

export const tick = (person: Person, name: string) =>
  person.touch(person.dock.getByRole('checkbox', { name: new RegExp(`^${name}`) }));

export async function rollShowing(person: Person, ...faces: number[]) {
  await person.decide(/^Roll · /);
  await person.enterFaces(...faces);
}

/** G8: a tap for each die that the table is waiting for, all showing one face. */
export async function allShow(player: Person, face: number) {
  await expect(player.dock).toContainText('tap what it shows');
  const dice = await player.dock.getByRole('img').count();
  await player.enterFaces(...new Array(dice).fill(face));
}

export async function openSheet(narrator: Person, name: string) {
  const closed = narrator.page.getByRole('button', { expanded: false });
  await narrator.touch((await narrator.rowOf(name)).and(closed));
}

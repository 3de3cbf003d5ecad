import { z } from 'zod';
import { castOf, editCommand, type EditsOf } from '#cast';
import { isFighting } from '#fight';
import { differences, refuse } from '#kernel';
import { command } from '../define-command.ts';
import { attributes, energy, role, sheetFields, woundFields } from '../fields.ts';
import { runningContest } from '../fight/queries.ts';
import type { ContestsTable } from '../state.ts';
import { ARMOURS, isDown, maxHealth, type Character } from './character.ts';

export function checkKit(
  table: ContestsTable,
  { weapons = [], armour }: Partial<Pick<Character, 'weapons' | 'armour'>>,
): void {
  if (!weapons.every((id) => table.setup.weapons.some((weapon) => weapon.id === id))) {
    refuse("That weapon is not on this table's list.");
  }
  if (!table.byNarrator && armour !== undefined && !ARMOURS.some((allowed) => allowed === armour)) {
    refuse(`Armour is one of ${ARMOURS.join(', ')}, unless the narrator sets it.`);
  }
}

const edits = {
  role,
  attributes: attributes.partial(),
  ...sheetFields,
  ...woundFields,
  energy,
  supported: z.boolean(),
  taunted: z.boolean(),
};

function changesFor(table: ContestsTable, before: Character, wanted: EditsOf<typeof edits>) {
  const { id, name } = before;
  checkKit(table, wanted);
  const isArming = wanted.weapons || wanted.armour !== undefined;
  if (isArming && !table.byNarrator && runningContest(table.play)?.fighters[id])
    refuse('In the middle of a contest, ask the narrator to change your weapons or armour.');
  if (
    (wanted.energy ?? wanted.supported ?? wanted.taunted) !== undefined &&
    !isFighting(table.play, id)
  )
    refuse(`${name} is not in a contest.`);

  const most = maxHealth({ ...before, ...wanted });
  if ((wanted.health ?? 0) > most) refuse(`${name} can have at most ${most} health.`);
  // A new maximum leaves the damage taken as it was, but neither fells nor revives.
  const usualHealth = isDown(before) ? 0 : Math.max(1, before.health + most - maxHealth(before));
  return {
    ...wanted,
    health: wanted.health ?? usualHealth,
    attributes: { ...before.attributes, ...differences({}, wanted.attributes ?? {}) },
    conditions: [...new Set(wanted.conditions ?? before.conditions)],
  };
}

export const editingCommands = {
  editCharacters: editCommand(edits, { playersMay: ['weapons', 'armour'], changesFor }),

  rest: command('narrator', {}, (table) => {
    if (runningContest(table.play)) refuse('Nobody can rest in the middle of a contest.');
    const cast = castOf(table.play);
    const resting = cast.filter((one) => one.role !== 'foe' || !isDown(one));
    const health = Object.fromEntries(resting.map((one) => [one.id, maxHealth(one)]));
    table.announce({
      type: 'rested',
      health,
      ...(resting.length < cast.length && { foesStayDown: true }),
    });
  }),
};

import * as z from 'zod';
import { askForNod } from '#belongings';
import { castOf, editCommand, type EditsOf } from '#cast';
import { isFighting } from '#fight';
import { capitalised, differences, refuse, say, shape, wholeNumber } from '#kernel';
import { command } from '../define-command.ts';
import { attributes, energy, obstacleFields, role, sheetFields, woundFields } from '../fields.ts';
import { runningContest } from '../fight/queries.ts';
import { roomFor, SCHOOLS, spellsOf } from '../spells/spell.ts';
import type { ContestsTable } from '../state.ts';
import { ARMOURS, isDown, maxHealth, type Character } from './character.ts';

/** C22: a player chooses no more of a school than their attribute has room for. */
export function checkSpells(
  table: ContestsTable,
  sheet: Pick<Character, 'attributes' | 'spells'>,
  before: string[] = [],
): void {
  const { setup } = table;
  const chosen = spellsOf(setup.spells, sheet);
  const added = sheet.spells?.filter((id) => !before.includes(id)) ?? [];
  for (const id of added) {
    const { school } =
      chosen.find((spell) => spell.id === id) ??
      refuse(say(setup, "That spell is not on this table's list."));
    const [room, attribute] = [roomFor(school, sheet), SCHOOLS[school]];
    if (!table.byNarrator && chosen.filter((spell) => spell.school === school).length > room)
      refuse(
        say(
          setup,
          `${capitalised(attribute)} ${sheet.attributes[attribute]} has room for ${room} of its spells: one for each point over 3.`,
        ),
      );
  }
}

export function checkKit(
  table: ContestsTable,
  { weapons = [], armour }: Partial<Pick<Character, 'weapons' | 'armour'>>,
): void {
  if (!weapons.every((id) => table.setup.weapons.some((weapon) => weapon.id === id))) {
    refuse("That weapon is not on this table's list.");
  }
  if (!table.byNarrator && armour !== undefined && !ARMOURS.some((allowed) => allowed === armour)) {
    refuse(
      say(table.setup, `Armour is one of ${ARMOURS.join(', ')}, unless the narrator sets it.`),
    );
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
  warded: z.boolean(),
  bound: wholeNumber('The round', 0, 1e6),
  obstacle: shape({ ...obstacleFields, overcome: z.boolean() }).partial(),
};

/** An obstacle has only a name and its own few fields, and nobody else has those. */
function obstacleChanges({ name, obstacle }: Character, wanted: EditsOf<typeof edits>) {
  if (!obstacle) refuse(`${name} is not an obstacle.`);
  if (Object.keys(wanted).some((field) => field !== 'name' && field !== 'obstacle'))
    refuse(`${name} is an obstacle, and has no such numbers.`);
  const changed = { ...obstacle, ...differences({}, wanted.obstacle ?? {}) };
  return { ...(wanted as { name?: string }), obstacle: changed };
}

/** C14: a player's change to weapons, armour or spells becomes a request. Returns the rest. */
function withoutArms<Typed extends EditsOf<typeof edits>>(
  table: ContestsTable,
  before: Character,
  typed: Typed,
) {
  const { weapons, armour, spells, ...rest } = typed;
  const arms = differences({ spells: [], ...before }, { weapons, armour, spells });
  if (Object.keys(arms).length) askForNod(table, before.id, { edits: arms });
  return rest as Typed;
}

function changesFor(table: ContestsTable, before: Character, given: EditsOf<typeof edits>) {
  const { obstacle, ...typed } = given;
  if (before.obstacle ?? obstacle) return obstacleChanges(before, given);
  const { id, name } = before;
  checkKit(table, typed);
  if (typed.spells) checkSpells(table, { ...before, spells: typed.spells }, before.spells);
  const wanted = table.system.needsNod(table) ? withoutArms(table, before, typed) : typed;
  if (
    (wanted.energy ?? wanted.supported ?? wanted.taunted ?? wanted.warded ?? wanted.bound) !==
      undefined &&
    !isFighting(table.play, id)
  )
    refuse(`${name} is not in a contest.`);

  const most = maxHealth({ ...before, ...wanted });
  if ((wanted.health ?? 0) > most)
    refuse(`${name} can have at most ${most} ${say(table.setup, 'health')}.`);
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
  editCharacters: editCommand(edits, {
    playersMay: ['weapons', 'spells', 'armour'],
    alsoSeen: (_, { spells = [], fanatic = false, obstacle }) => ({ spells, fanatic, ...obstacle }),
    changesFor,
  }),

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

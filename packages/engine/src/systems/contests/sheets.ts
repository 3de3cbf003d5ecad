import { z } from 'zod';
import { actingSeat, controlled, found } from '../../campaign/cast.ts';
import { capitalised, distinctName, listed } from '../../campaign/names.ts';
import { checkSeen, seen } from '../../kernel/edits.ts';
import { distinctIds, line, wholeNumber } from '../../kernel/fields.ts';
import { refuse } from '../../kernel/refusal.ts';
import { LIMITS } from '../../limits.ts';
import {
  ARMOURS,
  ATTRIBUTES,
  isDown,
  maxHealth,
  MOST,
  STANDINGS,
  type Character,
} from './character.ts';
import { attributes, characterName, command } from './fields.ts';
import { runningContest } from './standing.ts';
import type { ContestsTable, Entrant } from './state.ts';

export const sheetFields = {
  name: characterName,
  kind: z.enum(STANDINGS),
  attributes: attributes.partial(),
  weapons: distinctIds(MOST.weapons),
  armour: wholeNumber('Armour', 0, MOST.armour),
  baseHealth: wholeNumber('Health', 1, MOST.health),
  baseEnergy: wholeNumber('Energy', 1, MOST.energy),
  health: wholeNumber('Health', 0, MOST.health + MOST.armour),
  conditions: z
    .array(line('A condition', LIMITS.name))
    .max(MOST.conditions, `A character can have ${MOST.conditions} conditions.`),
  energy: wholeNumber('Energy', 0, MOST.energy),
  supported: z.boolean(),
  taunted: z.boolean(),
};

const editsSchema = z.strictObject(sheetFields).partial();
type Edits = z.output<typeof editsSchema>;

export function checkKit(
  table: ContestsTable,
  { weapons = [], armour }: Pick<Edits, 'weapons' | 'armour'>,
): void {
  if (!weapons.every((id) => table.setup.weapons.some((weapon) => weapon.id === id))) {
    refuse("That weapon is not on this table's list.");
  }
  if (!table.byNarrator && armour !== undefined && !ARMOURS.some((allowed) => allowed === armour)) {
    refuse(`Armour is one of ${ARMOURS.join(', ')}, unless the narrator sets it.`);
  }
}

function checkPlayersEdits(
  table: ContestsTable,
  character: Character,
  { name, weapons, armour, ...numbers }: Edits,
): void {
  if (Object.keys(numbers).length)
    refuse('Only the narrator can change those numbers.', 'forbidden');
  if ((weapons || armour !== undefined) && runningContest(table.play)?.entrants[character.id]) {
    refuse('In the middle of a contest, ask the narrator to change your weapons or armour.');
  }
}

function edited(
  table: ContestsTable,
  before: Character,
  { energy, supported, taunted, ...edits }: Edits,
): Character {
  const others = Object.values(table.play.characters).filter(({ id }) => id !== before.id);
  const after = {
    ...before,
    ...edits,
    name: distinctName(edits.name ?? before.name, others),
    attributes: { ...before.attributes, ...edits.attributes },
    conditions: [...new Set(edits.conditions ?? before.conditions)],
  };
  if (after.health > maxHealth(after) && edits.health !== undefined)
    refuse(`${after.name} can have at most ${maxHealth(after)} health.`);
  // A new maximum leaves the damage taken as it was, but neither fells nor revives.
  if (edits.health === undefined && !isDown(before))
    after.health = Math.max(1, before.health + maxHealth(after) - maxHealth(before));
  return after;
}

/** The facts of a sheet in words, so that an edit can be told as the ones that differ (G1). */
function factsOf(table: ContestsTable, character: Character, entrant?: Entrant): string[] {
  const weapons = table.setup.weapons.filter(({ id }) => character.weapons.includes(id));
  return [
    `named ${character.name}`,
    { player: 'a player character', ally: 'an ally', foe: 'a foe' }[character.kind],
    ...ATTRIBUTES.map((name) => `${capitalised(name)} ${character.attributes[name]}`),
    weapons.length ? `carries ${listed(weapons.map(({ name }) => name))}` : 'unarmed',
    `armour ${character.armour}`,
    `health ${character.health} of ${maxHealth(character)}`,
    `starts contests with ${character.baseEnergy} energy`,
    character.conditions.length ? `is ${listed(character.conditions)}` : 'no conditions',
    `energy ${entrant?.energy}`,
    entrant?.supported ? 'supported' : 'not supported',
    entrant?.taunted ? 'taunted' : 'not taunted',
  ];
}

function editSheet(table: ContestsTable, before: Character, edits: Edits): void {
  const entrantBefore = table.play.contest?.entrants[before.id];
  if (!entrantBefore && (edits.energy ?? edits.supported ?? edits.taunted) !== undefined) {
    refuse(`${before.name} is not in a contest.`);
  }
  const character = edited(table, before, edits);
  const entrant = entrantBefore && {
    ...entrantBefore,
    energy: edits.energy ?? entrantBefore.energy,
    supported: edits.supported ?? entrantBefore.supported,
    taunted: edits.taunted ?? entrantBefore.taunted,
  };
  const known = factsOf(table, before, entrantBefore);
  const news = factsOf(table, character, entrant).filter((fact, index) => fact !== known[index]);
  if (!news.length) return;
  const { byNarrator } = table;
  const by = byNarrator ? 'The narrator' : actingSeat(table).name;
  table.announce({
    type: 'sheetEdited',
    character,
    ...(entrant && { entrant }),
    by,
    byNarrator,
    was: before.name,
    edits: news,
  });
}

const characters = distinctIds(LIMITS.characters).min(1, 'Choose at least one character.');

export const sheetCommands = {
  /** Only the fields named change, so two people can edit one sheet. */
  editSheets: command(
    'anyone',
    { characters, edits: editsSchema, seen },
    (table, { characters, edits, seen }) => {
      checkKit(table, edits);
      for (const id of characters) {
        const character = controlled(table, table.play.characters, id);
        if (!table.byNarrator) checkPlayersEdits(table, character, edits);
        if (id === characters[0])
          checkSeen({ ...character, ...table.play.contest?.entrants[id] }, seen);
        editSheet(table, character, edits);
      }
    },
  ),

  removeCharacters: command('narrator', { characters }, (table, { characters }) => {
    for (const id of characters) {
      table.announce({
        type: 'characterRemoved',
        character: id,
        name: found(table.play.characters, id).name,
      });
    }
  }),

  /** C3 */
  rest: command('narrator', {}, (table) => {
    if (runningContest(table.play)) refuse('Nobody can rest in the middle of a contest.');
    const health = Object.fromEntries(
      Object.values(table.play.characters).map((character) => [character.id, maxHealth(character)]),
    );
    table.announce({ type: 'rested', health });
  }),
};

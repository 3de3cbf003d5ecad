import { z } from 'zod';
import { actingSeat, enrol } from '../../campaign/cast.ts';
import { id, wholeNumber } from '../../kernel/fields.ts';
import { refuse } from '../../kernel/refusal.ts';
import { draw } from '../../kernel/rolls.ts';
import { BASE_ENERGY, BASE_HEALTH, maxHealth, MOST, type Character } from './character.ts';
import { attributes, characterName, command } from './fields.ts';
import { admit } from './parties.ts';
import { READY_MADE, type ReadyMadeId } from './ready-made.ts';
import { checkKit, sheetFields } from './sheets.ts';
import { splitsOf } from './splits.ts';
import type { ContestsTable } from './state.ts';

const LOWEST_TOTAL = 5;

/** C2: 2d6, again whenever the total is 4 or less. */
function rollTotal(table: ContestsTable): { total: number; faces: number[] } {
  for (;;) {
    const faces = draw(table, [6, 6], [[actingSeat(table).id, 2]]);
    const total = faces.reduce((sum, face) => sum + face);
    if (total >= LOWEST_TOTAL) return { total, faces };
  }
}

function checkSplit(pair: string, total: number, first: number, second: number): void {
  if (!splitsOf(total).some(([a, b]) => a === first && b === second)) {
    refuse(`${pair} must spend exactly ${total} points, and a 6 costs 7.`);
  }
}

type Sheet = Omit<Character, 'id' | 'health' | 'conditions'>;
const PLAYER = { kind: 'player', baseHealth: BASE_HEALTH, baseEnergy: BASE_ENERGY } as const;

export function bringIn(table: ContestsTable, sheet: Sheet, count = 1, as?: string): Character[] {
  const characters = enrol(table, sheet.name, count).map((member) => ({
    ...sheet,
    ...member,
    health: maxHealth(sheet),
    conditions: [],
  }));
  const seat = actingSeat(table);
  table.announce({
    type: 'charactersMade',
    characters,
    seat: seat.id,
    ...(!table.byNarrator && { player: seat.name }),
    ...(as && { as }),
  });
  return characters;
}

const { weapons, armour, baseHealth, baseEnergy, kind } = sheetFields;

export const creationCommands = {
  rollTotals: command('anyone', {}, (table) => {
    const seat = actingSeat(table);
    const [body, mind] = [rollTotal(table), rollTotal(table)];
    const totals = {
      physical: body.total,
      mental: mind.total,
      attempt: (table.play.totals[seat.id]?.attempt ?? 0) + 1,
    };
    table.announce({
      type: 'totalsRolled',
      seat: seat.id,
      name: seat.name,
      totals,
      faces: [...body.faces, ...mind.faces],
    });
  }),

  makeCharacter: command(
    'anyone',
    { name: characterName, attributes, weapons, armour },
    (table, sheet) => {
      const totals =
        table.play.totals[actingSeat(table).id] ?? refuse('Roll for your attributes first.');
      const { brawn, agility, wisdom, charm } = sheet.attributes;
      checkSplit('Brawn and Agility', totals.physical, brawn, agility);
      checkSplit('Wisdom and Charm', totals.mental, wisdom, charm);
      checkKit(table, sheet);
      bringIn(table, { ...PLAYER, ...sheet });
    },
  ),

  takeReadyMade: command(
    'anyone',
    { name: characterName, readyMade: z.enum(Object.keys(READY_MADE) as ReadyMadeId[]) },
    (table, { name, readyMade }) => {
      const { title, attributes, weapons, armour } = READY_MADE[readyMade];
      bringIn(table, { ...PLAYER, name, attributes, weapons, armour }, 1, title);
    },
  ),

  addCharacters: command(
    'narrator',
    {
      name: characterName,
      count: wholeNumber('The number to add', 1, MOST.foesAtOnce).default(1),
      kind: kind.default('foe'),
      attributes,
      weapons,
      armour,
      baseHealth: baseHealth.default(BASE_HEALTH),
      baseEnergy: baseEnergy.default(BASE_ENERGY),
      /** Sends them into the running contest. */
      party: id.optional(),
    },
    (table, { count, party, ...sheet }) => {
      checkKit(table, sheet);
      for (const character of bringIn(table, sheet, count))
        if (party) admit(table, character, party);
    },
  ),
};

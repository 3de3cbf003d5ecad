import { askForNod, isRearming } from '#belongings';
import { actingSeat } from '#campaign';
import { addCharacters, nameAndFace, type Batch } from '#cast';
import { differences, draw, id, refuse, say, wholeNumber } from '#kernel';
import { entryKey, readyMadeIn, settingAt } from '#setting';
import { command } from '../define-command.ts';
import { attributes, role, sheetFields } from '../fields.ts';
import { admit } from '../fight/parties.ts';
import { listedIds } from '../setting/lists.ts';
import type { ContestsPart } from '../setting/part.ts';
import type { Contests, ContestsTable } from '../state.ts';
import { BASE_ENERGY, BASE_HEALTH, maxHealth, MOST, type Character } from './character.ts';
import { checkKit, checkSpells } from './editing.ts';
import { splitsOf } from './splits.ts';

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

const PLAYER = { role: 'player', baseHealth: BASE_HEALTH, baseEnergy: BASE_ENERGY } as const;

export function bringIn(
  table: ContestsTable,
  wanted: Omit<Character, 'id' | 'health' | 'conditions'>,
  batch?: Batch<Contests>,
): Character[] {
  const bare = { weapons: [], armour: 0, ...(wanted.spells && { spells: [] }) };
  const { weapons, armour, spells } = wanted;
  const edits = isRearming(table) ? differences(bare, { weapons, armour, spells }) : {};
  const isAsking = Object.keys(edits).length > 0;
  const sheet = isAsking ? { ...wanted, ...bare } : wanted;
  const made = addCharacters(table, { ...sheet, health: maxHealth(sheet), conditions: [] }, batch);
  if (isAsking) for (const { id } of made) askForNod(table, id, { edits });
  return made;
}

const { weapons, spells, armour, baseHealth, baseEnergy } = sheetFields;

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
    { ...nameAndFace, attributes, weapons, spells, armour },
    (table, sheet) => {
      const totals =
        table.play.totals[actingSeat(table).id] ?? refuse('Roll for your attributes first.');
      const { brawn, agility, wisdom, charm } = sheet.attributes;
      checkSplit(say(table.setup, 'Brawn and Agility'), totals.physical, brawn, agility);
      checkSplit(say(table.setup, 'Wisdom and Charm'), totals.mental, wisdom, charm);
      checkKit(table, sheet);
      checkSpells(table, sheet);
      bringIn(table, { ...PLAYER, ...sheet });
    },
  ),

  takeReadyMade: command(
    'anyone',
    { ...nameAndFace, readyMade: entryKey },
    (table, { readyMade, ...own }) => {
      const { part } = settingAt<ContestsPart>(table);
      const {
        title,
        face: suits,
        attributes,
        armour = 0,
        ...keys
      } = readyMadeIn(part.readyMade, readyMade);
      const weapons = listedIds(table, part, 'weapons', keys.weapons);
      const spells = keys.spells && { spells: listedIds(table, part, 'spells', keys.spells) };
      const sheet = { ...PLAYER, ...own, attributes, weapons, ...spells, armour };
      bringIn(table, sheet, { readyMade: title, suits });
    },
  ),

  addNpcs: command(
    'narrator',
    {
      ...nameAndFace,
      count: wholeNumber('The number to add', 1, MOST.foesAtOnce).default(1),
      role: role.default('foe'),
      attributes,
      weapons,
      spells,
      armour,
      baseHealth: baseHealth.default(BASE_HEALTH),
      baseEnergy: baseEnergy.default(BASE_ENERGY),
      /** Sends them into the running contest. */
      party: id.optional(),
    },
    (table, { count, party, ...sheet }) => {
      checkKit(table, sheet);
      checkSpells(table, sheet);
      for (const character of bringIn(table, sheet, { count }))
        if (party) admit(table, character, party);
    },
  ),
};

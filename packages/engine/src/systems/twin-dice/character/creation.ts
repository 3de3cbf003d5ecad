// New characters (T1, T10), made here or brought from another table.
import * as z from 'zod';
import { addCharacters, nameAndFace, ROLES, type Batch, type SheetRules } from '#cast';
import { joinFight } from '#fight';
import { idsOf, shape, wholeNumber } from '#kernel';
import { entryKey, readyMadeIn, settingAt } from '#setting';
import { command } from '../define-command.ts';
import { attemptTable, sheetFields } from '../fields.ts';
import { obstacle } from '../foes/obstacle.ts';
import type { TwinDicePart } from '../setting.ts';
import type { TwinDice, TwinDiceTable } from '../state.ts';
import { COMMON_ROWS, MOST, twin } from './character.ts';
import { checkSheet } from './editing.ts';
import type { PortableSheet } from './portable.ts';

/** Newcomers join a running combat in its next round. */
function bringIn(
  table: TwinDiceTable,
  { rows, ...given }: PortableSheet,
  batch?: Batch<TwinDice>,
): void {
  const sheet = {
    scratched: twin((): number[] => []),
    shown: rows ? twin(() => []) : null,
    fate: null,
    notes: [],
    ...given,
  };
  checkSheet({ id: '', ...sheet }, rows ?? COMMON_ROWS);
  const characters = idsOf(addCharacters(table, sheet, batch));
  if (rows) table.confide('narrator', { type: 'tableWritten', characters, rows });
  if (table.play.fight && !sheet.fate)
    for (const character of characters) joinFight(table, character);
}

const { dice, harmLimit, scratched, fate } = sheetFields;
const role = z.enum(ROLES);
const newcomer = { ...nameAndFace, dice };
const npc = { ...newcomer, harmLimit: harmLimit.default(null), rows: attemptTable.optional() };

export const sheets: SheetRules<TwinDice, PortableSheet> = {
  schema: shape({
    ...npc,
    role: role.default('foe'),
    scratched: scratched.exactOptional(),
    fate: fate.exactOptional(),
  }),
  obstacle,
  bringIn,
};

export const creationCommands = {
  makeCharacter: command('anyone', newcomer, (table, sheet) => {
    bringIn(table, { ...sheet, role: 'player', harmLimit: null });
  }),

  takeReadyMade: command(
    'anyone',
    { ...nameAndFace, readyMade: entryKey },
    (table, { readyMade, ...own }) => {
      const { dice, face: suits } = readyMadeIn(
        settingAt<TwinDicePart>(table).part.readyMade,
        readyMade,
      );
      bringIn(table, { ...own, dice, role: 'player', harmLimit: null }, { suits });
    },
  ),

  /** With no rows, the NPC is built like a player character. */
  addNpcs: command(
    'narrator',
    {
      ...npc,
      role: role.exclude(['player']).default('foe'),
      count: wholeNumber('The number to add', 1, MOST.atOnce).default(1),
    },
    (table, { count, ...sheet }) => bringIn(table, sheet, { count }),
  ),
};

// New characters (T1, T10), made here or brought from another table.
import { z } from 'zod';
import { enrol } from '../../campaign/cast.ts';
import { wholeNumber } from '../../kernel/fields.ts';
import type { SheetRules } from '../../kernel/system.ts';
import { COMMON_ROWS, MOST, twin } from './character.ts';
import { command } from './fields.ts';
import type { PortableSheet } from './portable.ts';
import { checkSheet, sheetFields } from './sheets.ts';
import { whoIs } from './standing.ts';
import type { TwinDice, TwinDiceTable } from './state.ts';

/** Newcomers join a running combat in its next round. */
function bringIn(table: TwinDiceTable, { rows, ...given }: PortableSheet, count = 1): void {
  const sheet = {
    scratched: twin((): number[] => []),
    shown: rows ? twin(() => []) : null,
    fate: null,
    notes: [],
    ...given,
  };
  checkSheet({ id: '', ...sheet }, rows ?? COMMON_ROWS);
  const characters = enrol(table, sheet.name, count).map((member) => ({ ...sheet, ...member }));
  table.announce({ type: 'charactersMade', characters });
  if (rows) {
    const ids = characters.map(({ id }) => id);
    table.confide('narrator', { type: 'tableWritten', characters: ids, rows });
  }
  if (!table.play.combat || sheet.fate) return;
  for (const character of characters)
    table.announce({ type: 'fighterJoined', who: whoIs(character) });
}

const { name, role, dice, harmLimit, rows, scratched, fate, notes } = sheetFields;
const npc = { name, dice, harmLimit: harmLimit.default(null), rows: rows.optional() };

export const sheets: SheetRules<TwinDice, PortableSheet> = {
  schema: z.strictObject({
    ...npc,
    role: role.default('foe'),
    scratched: scratched.exactOptional(),
    fate: fate.exactOptional(),
    notes: notes.exactOptional(),
  }),
  bringIn,
};

export const creationCommands = {
  makeCharacter: command('anyone', { name, dice }, (table, sheet) => {
    bringIn(table, { ...sheet, role: 'player', harmLimit: null });
  }),

  /** With no rows, the NPC is built like a player character. */
  addNpcs: command(
    'narrator',
    {
      ...npc,
      role: role.exclude(['player']).default('foe'),
      count: wholeNumber('The number to add', 1, MOST.atOnce).default(1),
    },
    (table, { count, ...sheet }) => bringIn(table, sheet, count),
  ),
};

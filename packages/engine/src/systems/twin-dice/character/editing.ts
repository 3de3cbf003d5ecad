// What a sheet may hold, and changes to one (G1).
import * as z from 'zod';
import { editCommand, ROLES, TOO_MANY_NOTES } from '#cast';
import { LIMITS, refuse } from '#kernel';
import { attemptTable, sheetFields } from '../fields.ts';
import type { TwinDice } from '../state.ts';
import { checkRanges, rowsOf } from './attempt-tables.ts';
import { fateOf, twin, type AttemptTable, type Character } from './character.ts';

/** Whoever is on their feet always has a face to succeed on, and so one to scratch. */
export function checkSheet(character: Character, rows: AttemptTable): void {
  const { name, role, shown, harmLimit, notes } = character;
  if (role === 'player' && (shown || harmLimit))
    refuse('A player character has neither an attempt table nor a harm limit.');
  if (notes.length > LIMITS.sheetNotes) refuse(TOO_MANY_NOTES, 'limit');
  if (shown) checkRanges(character, rows);
  const fate = !character.fate && fateOf(character, rows);
  if (fate === 'dropped') refuse(`That would leave ${name} at the harm limit, and so down.`);
  if (fate) refuse(`That would leave ${name} no face to succeed on, and so ${fate}.`);
}

const edits = { role: z.enum(ROLES), ...sheetFields, rows: attemptTable };

export const editingCommands = {
  editCharacters: editCommand<TwinDice, typeof edits>(edits, {
    // Only the narrator may compare against a secret table, or the refusal would tell a player its rows.
    alsoSeen: (table, character) => (table.byNarrator ? { rows: rowsOf(table, character) } : {}),
    changesFor(table, before, { rows, ...changes }) {
      if (rows && !before.shown) refuse(`${before.name} has no attempt table.`);
      checkSheet({ ...before, ...changes }, rows ?? rowsOf(table, before));
      if (!rows) return changes;
      table.announce({ type: 'tableReplaced', name: before.name });
      // Keeping only the rows that still hold would tell players which ones changed.
      const shown = twin(() => []);
      table.announce({ type: 'sheetChanged', character: before.id, changes: { shown } });
      table.confide('narrator', { type: 'tableWritten', characters: [before.id], rows });
      return changes;
    },
  }),
};

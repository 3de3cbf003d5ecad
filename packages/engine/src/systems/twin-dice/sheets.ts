// What a sheet may hold, and changes to one (G1).
import { z } from 'zod';
import { controlled, found } from '../../campaign/cast.ts';
import { distinctName } from '../../campaign/names.ts';
import { checkSeen, seen } from '../../kernel/edits.ts';
import { distinctIds, id, line, wholeNumber } from '../../kernel/fields.ts';
import { refuse } from '../../kernel/refusal.ts';
import { LIMITS } from '../../limits.ts';
import { attemptTable, checkRanges, rowsOf } from './attempt-tables.ts';
import { fateOf, FATES, KINDS, MOST, ROLES, twin } from './character.ts';
import type { AttemptTable, Character } from './character.ts';
import { characterName, command, faces, sides, twinOf } from './fields.ts';
import { isInCombat, whoIs } from './standing.ts';
import { FATE_WORDS, scratchesOf } from './wording.ts';

const TOO_MANY_NOTES = `A sheet holds ${MOST.notes} notes.`;

/** Whoever is on their feet always has a face to succeed on, and so one to scratch. */
export function checkSheet(character: Character, rows: AttemptTable): void {
  const { name, role, shown, harmLimit, notes } = character;
  if (role === 'player' && (shown || harmLimit))
    refuse('A player character has neither an attempt table nor a harm limit.');
  if (notes.length > MOST.notes) refuse(TOO_MANY_NOTES, 'limit');
  if (shown) checkRanges(character, rows);
  const fate = !character.fate && fateOf(character, rows);
  if (fate === 'dropped') refuse(`That would leave ${name} at the harm limit, and so down.`);
  if (fate) refuse(`That would leave ${name} no face to succeed on, and so ${fate}.`);
}

export function changesTo(before: Character, after: Character): string[] {
  const lacking = (from: Character, other: Character) =>
    scratchesOf(
      twin((kind) => from.scratched[kind].filter((face) => !other.scratched[kind].includes(face))),
    );
  const [taken, healed] = [lacking(after, before), lacking(before, after)];
  const notesOnlyOn = (one: Character, other: Character) =>
    one.notes.filter((note) => !other.notes.includes(note));
  return [
    after.name !== before.name && `was called ${before.name}`,
    after.role !== before.role &&
      `now on the table as ${after.role === 'ally' ? 'an' : 'a'} ${after.role}`,
    ...KINDS.map(
      (kind) =>
        after.dice[kind] !== before.dice[kind] &&
        `${kind} die from d${before.dice[kind]} to d${after.dice[kind]}`,
    ),
    taken && `takes ${taken}`,
    healed && `recovers from ${healed}`,
    after.harmLimit !== before.harmLimit && `harm limit ${after.harmLimit ?? 'removed'}`,
    after.fate !== before.fate &&
      (after.fate ? `now ${FATE_WORDS[after.fate].state}` : 'back in play'),
    ...notesOnlyOn(after, before).map((note) => `notes "${note}"`),
    ...notesOnlyOn(before, after).map((note) => `crosses out "${note}"`),
  ].filter((change): change is string => Boolean(change));
}

export const sheetFields = {
  name: characterName,
  notes: z.array(line('A note', LIMITS.phrase)).max(MOST.notes, TOO_MANY_NOTES),
  role: z.enum(ROLES),
  dice: twinOf(sides),
  scratched: twinOf(faces),
  harmLimit: wholeNumber('The harm limit', 1, 2 * MOST.harm).nullable(),
  fate: z.enum(FATES).nullable(),
  rows: attemptTable,
};

export const sheetCommands = {
  editCharacter: command(
    'anyone',
    { character: id, seen, ...z.object(sheetFields).partial().shape },
    (table, { character, seen, ...edits }) => {
      const before = controlled(table, table.play.characters, character);
      if (!table.byNarrator && Object.keys(edits).some((key) => key !== 'name' && key !== 'notes'))
        refuse('Only the narrator can change more than a name and notes.', 'forbidden');
      // Only the narrator may compare against a secret table, or the refusal would tell a player its rows.
      checkSeen(table.byNarrator ? { ...before, rows: rowsOf(table, before) } : before, seen);
      const { rows, ...fields } = edits;
      if (rows && !before.shown) refuse(`${before.name} has no attempt table.`);

      // A field that is present but undefined is not an edit.
      const given = Object.entries(fields).filter(([, value]) => value !== undefined);
      const after: Character = { ...before, ...Object.fromEntries(given) };
      const others = Object.values(table.play.characters).filter((other) => other !== before);
      after.name = distinctName(after.name, others);
      checkSheet(after, rows ?? rowsOf(table, before));

      const changes = [...changesTo(before, after), ...(rows ? ['a new attempt table'] : [])];
      const by = table.byNarrator ? 'narrator' : 'player';
      if (changes.length) table.announce({ type: 'sheetChanged', character: after, by, changes });
      if (rows) table.confide('narrator', { type: 'tableWritten', characters: [character], rows });
    },
  ),

  removeCharacters: command(
    'narrator',
    { characters: distinctIds(LIMITS.characters) },
    (table, { characters }) => {
      for (const character of characters) {
        const sheet = found(table.play.characters, character);
        const who = whoIs(sheet);
        if (isInCombat(table.play, character)) table.announce({ type: 'fighterLeft', who });
        table.announce({ type: 'characterRemoved', who });
        if (sheet.shown) table.confide('narrator', { type: 'tableDiscarded', character });
      }
    },
  ),
};

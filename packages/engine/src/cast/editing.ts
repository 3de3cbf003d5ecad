// Changes to a sheet by hand (G1).
import * as z from 'zod';
import {
  characterName,
  checkSeen,
  commandsFor,
  differences,
  distinctName,
  LIMITS,
  line,
  refuse,
  seen,
  shape,
  someCharacters,
} from '#kernel';
import type { CharacterId, Shapes, Table } from '#kernel';
import { actingSeat, requireOwnCharacter, type CharacterOf } from '../campaign/actors.ts';
import type { Sheet } from '../campaign/documents.ts';
import { followCharacter } from '../campaign/people/gathering.ts';
import type { Changes } from './events.ts';
import { keepFaceThroughRenaming } from './faces.ts';
import { fieldsOf, valueIn } from './fields.ts';
import { castOf } from './state.ts';

/** Writes what differs, if anything does. `typed` names the fields that did not merely follow from others. */
export function editSheet<S extends Shapes>(
  table: Table<S>,
  id: CharacterId,
  wanted: Changes<S>,
  { typed, earned }: { typed?: string[]; earned?: true } = {},
): void {
  const before = fieldsOf(table.play, id);
  const others = castOf(table.play).filter((other) => other.id !== id);
  const name = distinctName((wanted as Partial<Sheet>).name ?? before.name, others);
  const changes = differences(before, { ...wanted, name }) as Changes<S>;
  const fields = Object.keys(changes);
  if (!fields.length) return;
  if ('name' in changes) keepFaceThroughRenaming(table as Table<Shapes>, before);
  const followed = typed ? fields.filter((field) => !typed.includes(field)) : [];
  const { isOut } = table.system;
  const falls = !isOut(before) && isOut({ ...before, ...changes });
  table.announce({
    type: 'sheetEdited',
    character: id,
    name: before.name,
    changes,
    was: Object.fromEntries(fields.map((field) => [field, valueIn(before, field)])) as Changes<S>,
    ...(!table.byNarrator && { by: actingSeat(table).name }),
    ...(followed.length > 0 && { followed }),
    ...(earned && { earned }),
    ...(falls && { falls }),
  });
  if ('name' in changes || 'role' in changes) followCharacter(table as Table<Shapes>, id);
}

export const TOO_MANY_NOTES = `A sheet holds ${LIMITS.sheetNotes} notes.`;
export const sheetNotes = z
  .array(line('A note', LIMITS.phrase))
  .max(LIMITS.sheetNotes, TOO_MANY_NOTES);

export type EditsOf<Fields extends z.ZodRawShape> = Partial<z.output<z.ZodObject<Fields>>>;

interface EditRules<S extends Shapes, Fields extends z.ZodRawShape> {
  /** The fields besides the name and the notes that a character's player may edit. */
  playersMay?: (keyof Fields)[];
  /** What the editor saw besides the sheet's own fields. */
  alsoSeen?(table: Table<S>, character: CharacterOf<S>): object;
  /** Checks the edits, and returns the changes that they come to. */
  changesFor?(table: Table<S>, character: CharacterOf<S>, edits: EditsOf<Fields>): Changes<S>;
}

/** Makes a system's `editCharacters`. Only the fields named change, so two people can edit one sheet. */
export function editCommand<S extends Shapes, Fields extends z.ZodRawShape>(
  fields: Fields,
  { playersMay = [], alsoSeen, changesFor }: EditRules<S, Fields> = {},
) {
  const edits = shape(fields)
    .partial()
    .extend({ name: characterName.optional(), notes: sheetNotes.optional() });
  return commandsFor<S>().command(
    'anyone',
    { characters: someCharacters, edits, seen },
    (table, input) => {
      const { characters, edits, seen } = input as {
        characters: CharacterId[];
        edits: EditsOf<Fields>;
        seen: Record<string, unknown>;
      };
      // A field that is present but undefined is not an edit.
      const given = differences({}, edits);
      const typed = Object.keys(given);
      for (const id of characters) {
        const character = requireOwnCharacter(table, id);
        if (
          !table.byNarrator &&
          typed.some((field) => ![...playersMay, 'name', 'notes'].includes(field))
        )
          refuse('Only the narrator can change that.', 'forbidden');
        if (id === characters[0])
          checkSeen(
            { notes: [], ...fieldsOf(table.play, id), ...alsoSeen?.(table, character) },
            seen,
          );
        editSheet(table, id, changesFor?.(table, character, given) ?? (given as Changes<S>), {
          typed,
        });
      }
    },
  );
}

// The narrator's commands for correcting a result (G3).
import * as z from 'zod';
import {
  checkFaces,
  commandsFor,
  differences,
  enteredFaces,
  id,
  isSame,
  refuse,
  shape,
} from '#kernel';
import type { Shapes, Table } from '#kernel';
import type { EditsOf } from '../cast/editing.ts';
import { requireResult, restoreResult, voidResult, withRevivedBack } from './corrections.ts';
import { entryIn, type EntryOf } from './state.ts';

/**
 * Makes a system's `rereadResult`, which reads the same dice under another ruling. A void result is
 * first put back as it was, and with no ruling that is all.
 */
export function rereadCommand<S extends Shapes, Fields extends z.ZodRawShape>(
  fields: Fields,
  reread?: (table: Table<S>, entry: EntryOf<S>, ruling: EditsOf<Fields>) => void,
) {
  return commandsFor<S>().command(
    'narrator',
    { ...shape(fields).partial().shape, result: id },
    (table, input) => {
      const { result, ...given } = input as { result: string };
      const [entry, ruling] = [requireResult(table, result), differences({}, given)];
      if (entry.void) {
        if (entryIn(table.play, entry.cause)?.void)
          refuse('It follows from a void result. Put that one back first.');
        (table.system.results.restore ?? restoreResult)(table, entry);
        if (!Object.keys(ruling).length) return;
      }
      (reread ?? (() => refuse('That changes nothing.')))(
        table,
        requireResult(table, result),
        ruling,
      );
    },
  );
}

const { command } = commandsFor<Shapes>();

export const ledgerCommands = {
  /** For a slip in entering real dice. The server's own dice are never changed (G8). */
  correctFaces: command(
    'narrator',
    { result: id, index: z.int(), faces: enteredFaces },
    (table, { result, index, faces }) => {
      const entry = requireResult(table, result);
      const thrown = table.system.throwsIn?.(entry)[index];
      if (entry.void || !thrown) refuse('Those dice are no longer on the table.', 'expired');
      if (!thrown.entered) refuse('Only faces that were entered from real dice can be corrected.');
      checkFaces(thrown.dice, faces);
      if (isSame(faces, thrown.faces)) refuse('Those are the faces already.', 'expired');
      table.announce({
        type: 'facesCorrected',
        name: thrown.name,
        dice: thrown.dice,
        was: thrown.faces,
        faces,
      });
      table.system.results.rereadWithFaces?.(table, entry, index, faces);
    },
  ),

  voidResult: command('narrator', { result: id }, (table, { result }) => {
    const entry = requireResult(table, result);
    if (entry.void) refuse('That result is void already.', 'expired');
    withRevivedBack(table, () => (table.system.results.void ?? voidResult)(table, entry));
  }),
};

// A whisper or a private handout waits, sealed, until the one it is for has opened it on any device.
import * as z from 'zod';
import { commandsFor, LIMITS, type SeatId, type Shapes, type Table } from '#kernel';
import { actingSeat } from '../actors.ts';
import { documentsOf, type SealedNote } from '../documents.ts';

const { command } = commandsFor<Shapes>();

/** For all who hear it but the sender. It holds none of the words, which can still be taken back. */
export function sealNote(
  table: Table,
  circle: SeatId[],
  note: Pick<SealedNote, 'from' | 'handout'>,
): void {
  const seat = actingSeat(table).id;
  const readers = circle.filter((other) => other !== seat);
  if (readers.length)
    table.confide(readers, {
      type: 'noteSealed',
      note: { seq: table.state.seq + 1, seat, ...note },
    });
}

/** For a whisper that is taken back. */
export function unsealNote(table: Table, circle: SeatId[], seq: number): void {
  const readers = circle.filter((seat) =>
    documentsOf(table.state, seat).sealed.some((note) => note.seq === seq),
  );
  if (readers.length) table.confide(readers, { type: 'notesOpened', notes: [seq] });
}

export const sealedCommands = {
  /** Two devices may both open a note, and neither is wrong. */
  openNotes: command(
    'seated',
    { notes: z.array(z.int32().min(1)).min(1).max(LIMITS.sealedNotes) },
    (table, { notes }) => table.confide([actingSeat(table).id], { type: 'notesOpened', notes }),
  ),
};

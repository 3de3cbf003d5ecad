import {
  checkLetters,
  checkRoom,
  checkSeen,
  commandsFor,
  differences,
  id,
  itemOf,
  LIMITS,
  line,
  optionalPassage,
  seen,
} from '#kernel';
import type { SeatId, Shapes, Table } from '#kernel';
import { actingSeat } from './actors.ts';
import { documentsOf, type Note } from './documents.ts';

const { command } = commandsFor<Shapes>();
const title = line('The title', LIMITS.title);
const text = optionalPassage('The note', LIMITS.note);

// Addressed to the seat, not to the narrator, so that notes stay with the person when the chair moves (G6).
const own = (table: Table) => [actingSeat(table).id];
const notesOf = (table: Table) => documentsOf(table.state, actingSeat(table).id).notes;

function checkNote(table: Table, seat: SeatId, note: Note): void {
  checkLetters(documentsOf(table.state, seat).notes, note, 'your notes');
  const all = Object.values(table.state.documents).flatMap(({ notes }) => notes);
  checkLetters(all, note, "everyone's notes", LIMITS.lettersInAllNotes);
}

export function addNote(table: Table, seat: SeatId, note: Note): void {
  checkRoom(documentsOf(table.state, seat).notes, LIMITS.notes, 'notes');
  checkNote(table, seat, note);
  table.confide([seat], { type: 'noteSaved', note });
}

export const noteCommands = {
  addNote: command('seated', { title, text }, (table, fields) =>
    addNote(table, actingSeat(table).id, { id: table.newId('m'), ...fields }),
  ),

  /** Stores only the fields that differ, since a note can be long. */
  editNote: command(
    'seated',
    { note: id, title: title.optional(), text: text.optional(), seen },
    (table, { note, seen, title, text }) => {
      const current = itemOf(notesOf(table), note, 'note');
      checkSeen(current, seen);
      const changes = differences(current, { title, text });
      checkNote(table, actingSeat(table).id, { ...current, ...changes });
      table.confide(own(table), { type: 'noteEdited', note, changes });
    },
  ),

  removeNote: command('seated', { note: id }, (table, { note }) => {
    table.confide(own(table), {
      type: 'noteRemoved',
      note: itemOf(notesOf(table), note, 'note').id,
    });
  }),
};

import { commandsFor } from '../kernel/command.ts';
import { checkSeen, seen } from '../kernel/edits.ts';
import { id, line, optionalPassage } from '../kernel/fields.ts';
import type { Table } from '../kernel/table.ts';
import type { Shapes } from '../kernel/types.ts';
import { LIMITS } from '../limits.ts';
import { actingSeat } from './cast.ts';
import { checkRoom, itemOf } from './lists.ts';
import { papersOf } from './papers.ts';

const { command } = commandsFor<Shapes>();
const title = line('The title', LIMITS.title);
const text = optionalPassage('The note', LIMITS.note);

// Addressed to the seat, not to the narrator, so that notes stay with the person when the chair moves (G6).
const own = (table: Table) => [actingSeat(table).id];
const notesOf = (table: Table) => papersOf(table.state, actingSeat(table).id).notes;

export const noteCommands = {
  addNote: command('seated', { title, text }, (table, fields) => {
    checkRoom(notesOf(table), LIMITS.notes, 'notes');
    table.confide(own(table), { type: 'noteSaved', note: { id: table.newId('m'), ...fields } });
  }),

  editNote: command(
    'seated',
    { note: id, title: title.optional(), text: text.optional(), seen },
    (table, { note, seen, ...edits }) => {
      const current = itemOf(notesOf(table), note, 'note');
      checkSeen(current, seen);
      table.confide(own(table), { type: 'noteSaved', note: { ...current, ...edits } });
    },
  ),

  removeNote: command('seated', { note: id }, (table, { note }) => {
    table.confide(own(table), {
      type: 'noteRemoved',
      note: itemOf(notesOf(table), note, 'note').id,
    });
  }),
};

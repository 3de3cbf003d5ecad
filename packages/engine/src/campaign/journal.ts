import {
  checkLetters,
  checkRoom,
  checkSeen,
  commandsFor,
  id,
  LIMITS,
  line,
  optionalPassage,
  refuse,
  seen,
} from '#kernel';
import type { Campaign, Shapes, Table } from '#kernel';
import { actingSeat } from './actors.ts';
import type { JournalEntry } from './state.ts';

/** Adds an entry and returns its id. */
export function writeEntry<S extends Shapes>(
  table: Table<S>,
  entry: Omit<JournalEntry, 'id' | 'revision'>,
  telling?: { untold: true },
): string {
  const { journal } = table.campaign;
  const written = { id: table.newId('j'), ...entry, revision: 1 };
  // Once dice are drawn the command must stand, so the limits give way.
  if (!table.hasDrawn) {
    checkRoom(journal, LIMITS.journalEntries, 'entries in the journal');
    checkLetters(journal, written, 'the journal');
  }
  table.announce({ type: 'entryWritten', entry: written, ...telling });
  return written.id;
}

export function requireEntry({ journal }: Campaign, entryId: string): JournalEntry {
  return (
    journal.find(({ id }) => id === entryId) ??
    refuse('That entry is no longer in the journal.', 'expired')
  );
}

function editableEntry(table: Table, entryId: string): JournalEntry {
  const entry = requireEntry(table.campaign, entryId);
  if (!table.byNarrator && (entry.label || entry.seat !== table.context.actor)) {
    refuse('Only the narrator can change that entry.', 'forbidden');
  }
  return entry;
}

const { command } = commandsFor<Shapes>();
export const entryFields = {
  title: line('The title', LIMITS.title),
  text: optionalPassage('The entry').default(''),
};

export const journalCommands = {
  addEntry: command('anyone', entryFields, (table, { title, text }) => {
    const { id: seat, name: author } = actingSeat(table);
    writeEntry(table, { title, text, author, seat });
  }),

  editEntry: command(
    'anyone',
    {
      entry: id,
      title: entryFields.title.optional(),
      text: entryFields.text.unwrap().optional(),
      seen,
    },
    (table, { entry, seen, ...edits }) => {
      const current = editableEntry(table, entry);
      checkSeen(current, seen);
      const amended = { ...current, ...edits, revision: current.revision + 1 };
      checkLetters(table.campaign.journal, amended, 'the journal');
      table.announce({ type: 'entryWritten', entry: amended });
    },
  ),

  removeEntry: command('anyone', { entry: id }, (table, { entry }) => {
    const { title } = editableEntry(table, entry);
    table.announce({ type: 'entryRemoved', entry, title, by: actingSeat(table).name });
  }),
};

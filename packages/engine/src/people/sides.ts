// A neutral's numbers, which are the narrator's until they take a side.
import * as z from 'zod';
import {
  commandsFor,
  id,
  refuse,
  send,
  type Shapes,
  type System,
  type Table,
  type View,
} from '#kernel';
import { faceOf } from '../campaign/faces/face.ts';
import { amendDossier, dossierOf, requirePerson, tellOf } from '../campaign/people/entries.ts';
import { dismissNeutral, seatNeutral } from '../campaign/people/neutrals.ts';
import type { Dossier, Met } from '../campaign/people/state.ts';
import { restoreCharacter } from '../cast/adding.ts';
import { sheetOrRemoved } from '../cast/fields.ts';
import { characterIn } from '../cast/state.ts';
import { numbersIn, sheetsOf } from '../prep/sheets.ts';
import { bringOn } from './meeting.ts';

type Side = 'foe' | 'ally';

/** The sheet that was prepared for them, or else one from their rank. It comes in a list, as a file's would. */
export const sheetsFor = (
  { system, state }: { system: System; state: View },
  { name, face }: Met,
  { rank, sheet }: Dossier,
  side: Side = 'ally',
) =>
  sheetsOf(
    { system, state },
    {
      kind: 'character',
      name,
      face,
      side,
      rank,
      count: 1,
      sheets: sheet && { [system.id]: sheet },
    },
  );

export function joinSide(table: Table, entry: Met, side: Side): void {
  const [{ id }, dossier] = [entry, dossierOf(table, entry.id)];
  table.stopUndo();
  bringOn(table, entry);
  if (!(id in table.play.characters)) {
    if (!sheetOrRemoved(table.play, id))
      return send(table, 'bringInSheets', {
        sheets: sheetsFor(table, entry, dossier, side),
      });
    // They have fought before, and come back as they were.
    restoreCharacter(table, id);
    dismissNeutral(table, id);
    bringOn(table, entry);
  }
  if (entry.kind !== side) tellOf(table, { ...entry, kind: side }, { of: 'side' });
  send(table, 'editCharacters', { characters: [id], edits: { role: side, name: entry.name } });
}

function standDown(table: Table, entry: Met): void {
  const { id } = entry;
  if (id in table.play.characters) {
    const character = characterIn(table.play, id);
    const sheet = numbersIn(table.system, table.system.sheetOf(table.state, id));
    amendDossier(table, id, { sheet });
    table.announce({ type: 'characterRemoved', character: id, name: character.name, untold: true });
    table.system.afterRemoval?.(table);
    table.stopUndo();
    seatNeutral(table, { ...entry, face: faceOf(table.campaign, character) });
  }
  if (entry.kind !== 'neutral') tellOf(table, { ...entry, kind: 'neutral' }, { of: 'side' });
}

export const sideCommands = {
  /** They keep their id, and with it their entry, their face and their place. */
  takeSide: commandsFor<Shapes>().command(
    'narrator',
    { entry: id, side: z.enum(['foe', 'ally', 'neutral']) },
    (table, { entry, side }) => {
      const person = requirePerson(table, entry);
      if (person.group) refuse('That is a group. Single one of them out first.');
      if (side === 'neutral') standDown(table, person);
      else joinSide(table, person, side);
    },
  ),
};

// Characters from outside play: files, saved encounters and hidden reinforcements.
import * as z from 'zod';
import {
  checkRoom,
  commandsFor,
  id,
  itemOf,
  LIMITS,
  line,
  listed,
  namesOf,
  obey,
  optionalLine,
  parse,
  Refusal,
  refuse,
  ruleIn,
  WorkingTable,
} from '#kernel';
import type { Shapes, System, Table } from '#kernel';
import { documentsOf, type Sheet } from '../campaign/documents.ts';
import { withFaceAtHand } from './faces.ts';

const sheets = z
  .array(z.unknown(), '"sheets" must be a list of characters.')
  .min(1, 'There are no characters in that.')
  .max(LIMITS.sheetsAtOnce, `Up to ${LIMITS.sheetsAtOnce} characters can come in at once.`);

export function parseSheets(system: System, input: unknown): Sheet[] {
  return parse(sheets, input).map((sheet, index) => {
    try {
      return parse(system.sheets.schema, sheet);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const name = z.object({ name: line('', LIMITS.name) }).safeParse(sheet).data?.name;
      return refuse(
        `Character ${index + 1}${name ? ` (${name})` : ''}: ${error.message}`,
        error.code,
      );
    }
  });
}

function bringIn(table: Table, input: unknown): void {
  for (const sheet of parseSheets(table.system, input))
    table.system.sheets.bringIn(table, withFaceAtHand(table, sheet));
}

const reservesOf = (table: Table) => documentsOf(table.state, 'narrator').reserves;
const { command } = commandsFor<Shapes>();

export const reserveCommands = {
  bringInSheets: command('narrator', { sheets }, (table, { sheets }) => bringIn(table, sheets)),

  /** Tries any command that adds characters on a copy of the table, and keeps them for the narrator alone. */
  holdInReserve: command(
    'narrator',
    {
      title: optionalLine('The title', LIMITS.title).default(''),
      adding: z.looseObject({ type: z.string() }),
    },
    (table, { title, adding }) => {
      checkRoom(reservesOf(table), LIMITS.reserves, 'hidden groups');
      const { system } = table;
      const rehearsal = new WorkingTable(system, table.state, {
        ...table.context,
        dice: { roll: () => refuse('Hidden characters cannot roll dice.') },
      });
      obey(rehearsal, ruleIn(system.commands, adding.type), adding);
      const added = Object.keys(rehearsal.play.characters).filter(
        (character) => !(character in table.play.characters),
      );
      const held = parseSheets(
        system,
        added.map((character) => system.sheetOf(rehearsal.state, character)),
      );
      const reserve = {
        id: table.newId('v'),
        title: title || listed(namesOf(held)).slice(0, LIMITS.title),
        sheets: held,
      };
      table.confide('narrator', { type: 'reserveHeld', reserve });
    },
  ),

  revealReserve: command('narrator', { reserve: id }, (table, { reserve }) => {
    bringIn(table, itemOf(reservesOf(table), reserve, 'group').sheets);
    table.confide('narrator', { type: 'reserveRemoved', reserve });
    table.stopUndo();
  }),

  discardReserve: command('narrator', { reserve: id }, (table, { reserve }) => {
    table.confide('narrator', {
      type: 'reserveRemoved',
      reserve: itemOf(reservesOf(table), reserve, 'group').id,
    });
  }),
};

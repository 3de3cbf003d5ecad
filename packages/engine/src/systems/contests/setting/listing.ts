// The narrator's changes to the table's lists of weapons (C14, C15) and spells (C22).
import { checkRoom, checkSeen, id, itemOf, refuse, replaced, seen, without } from '#kernel';
import { BARE_HANDS } from '../character/weapons.ts';
import { command } from '../define-command.ts';
import { spellFields, weaponFields } from '../fields.ts';
import type { Setup } from '../setup.ts';
import type { ContestsTable } from '../state.ts';
import { LISTS, sameName, type List } from './lists.ts';

type Entry = Setup[List][number];
type Fields<Of extends List> = Omit<Setup[Of][number], 'id'> & { name: string };

const entryOf = ({ setup }: ContestsTable, list: List, id: string) =>
  itemOf<Entry>(setup[list], id, LISTS[list].one);

function relist(table: ContestsTable, list: List, entries: Entry[], name: string, on: boolean) {
  table.announce({
    type: 'setupChanged',
    changes: { [list]: entries },
    about: { names: [name], on },
  });
}

/** Adds an entry, or replaces one. Returns its id. */
function save<Of extends List>(
  table: ContestsTable,
  list: Of,
  fields: Fields<Of>,
  replacing?: string,
): string {
  const { letter, most } = LISTS[list];
  if (!replacing) checkRoom(table.setup[list], most, list);
  const saved = { id: replacing ?? table.newId(letter), ...fields } as unknown as Entry;
  relist(table, list, replaced<Entry>(table.setup[list], saved), saved.name, true);
  return saved.id;
}

function remove(table: ContestsTable, list: List, id: string): void {
  const { name } = entryOf(table, list, id);
  relist(table, list, without<Entry>(table.setup[list], id), name, false);
}

/** The id of this table's weapon or spell of that name, or else of a new one on its list. */
export const listedId = <Of extends List>(table: ContestsTable, list: Of, fields: Fields<Of>) =>
  table.setup[list].find(sameName(fields))?.id ?? save(table, list, fields);

export const listingCommands = {
  saveWeapon: command(
    'narrator',
    { weapon: id.optional(), ...weaponFields, seen },
    (table, { weapon, seen, ...fields }) => {
      if (weapon) checkSeen(entryOf(table, 'weapons', weapon), seen);
      save(table, 'weapons', fields, weapon);
    },
  ),

  removeWeapon: command('narrator', { weapon: id }, (table, { weapon }) => {
    if (weapon === BARE_HANDS) refuse('Everyone keeps their bare hands.');
    remove(table, 'weapons', weapon);
  }),

  saveSpell: command(
    'narrator',
    { spell: id.optional(), ...spellFields, seen },
    (table, { spell, seen, ...fields }) => {
      if (spell) checkSeen(entryOf(table, 'spells', spell), seen);
      save(table, 'spells', fields, spell);
    },
  ),

  removeSpell: command('narrator', { spell: id }, (table, { spell }) =>
    remove(table, 'spells', spell),
  ),
};

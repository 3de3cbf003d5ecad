// Skills, gear and known spells (M16 to M18).
import { requireOwnCharacter } from '#campaign';
import { editSheet } from '#cast';
import { capitalised, checkSeen, id, itemOf, refuse, replaced, seen, without } from '#kernel';
import { affect } from '#ledger';
import { usableItem, useOf } from '../checks/declaring.ts';
import { command } from '../define-command.ts';
import { item } from '../fields.ts';
import type { Part } from '../setup.ts';
import type { MatrixTable } from '../state.ts';
import { report } from '../tasks.ts';
import { MOST, PART_FOR, type Character, type Item } from './character.ts';

export function checkPart(table: MatrixTable, part: Part): void {
  if (!table.setup[part])
    refuse(`${capitalised(part)}: switched off at this table. Write it as Lore.`);
}

export function checkKitRoom(kit: Item[]): void {
  if (kit.length > MOST.kit)
    refuse(`A sheet holds ${MOST.kit} skills, pieces of gear and spells.`, 'limit');
}

const owned = ({ kit }: Character, item: string) => itemOf(kit, item, 'item');

export const kitCommands = {
  saveItem: command(
    'anyone',
    { character: id, item: id.optional(), fields: item, seen },
    (table, { character, item, fields, seen }) => {
      const owner = requireOwnCharacter(table, character);
      checkPart(table, PART_FOR[fields.kind]);
      if (item) checkSeen(owned(owner, item), seen);
      const kit = replaced(owner.kit, {
        id: item ? owned(owner, item).id : table.newId('i'),
        ...fields,
      });
      checkKitRoom(kit);
      editSheet(table, character, { kit });
    },
  ),

  removeItem: command('anyone', { character: id, item: id }, (table, { character, item }) => {
    const owner = requireOwnCharacter(table, character);
    editSheet(table, character, { kit: without(owner.kit, owned(owner, item).id) });
  }),

  /** Spends a use with no roll. */
  useGear: command('anyone', { character: id, item: id }, (table, { character, item }) => {
    const owner = requireOwnCharacter(table, character);
    const gear = usableItem(table, owner, item);
    const { name, uses } = gear;
    if (uses === undefined) refuse(`${name} does not run out.`);
    affect(table, null, useOf(owner, gear));
    report(table, { fact: 'gearUsed', name: owner.name, title: name, count: uses - 1 });
  }),
};

// Skills, gear and known spells (M16 to M18).
import { actingSeat, controlled } from '../../campaign/cast.ts';
import { itemOf, replaced, without } from '../../campaign/lists.ts';
import { capitalised } from '../../campaign/names.ts';
import { id } from '../../kernel/fields.ts';
import { refuse } from '../../kernel/refusal.ts';
import { MOST, PART_FOR, type Character, type Item } from './character.ts';
import { usableItem } from './declaring.ts';
import { command, item } from './fields.ts';
import { cellName, type Part } from './setup.ts';
import type { MatrixTable } from './state.ts';
import { addUses, change, tell } from './traces.ts';

export function checkPart(table: MatrixTable, part: Part): void {
  if (!table.setup[part])
    refuse(`${capitalised(part)}: switched off at this table. Write it as Lore.`);
}

/** Adds an item, or replaces the one with its id. */
export function stow(table: MatrixTable, character: Character, item: Item): void {
  const kit = replaced(character.kit, item);
  if (kit.length > MOST.kit)
    refuse(`A sheet holds ${MOST.kit} skills, pieces of gear and spells.`, 'limit');
  change(table, character, { kit });
}

export function tellEdit(table: MatrixTable, { name }: Character, edits: string[]): void {
  const by = !table.byNarrator && { by: actingSeat(table).name };
  tell(table, { fact: 'sheetEdited', name, edits, ...by });
}

const owned = ({ kit }: Character, item: string) => itemOf(kit, item, 'item');

export const kitCommands = {
  saveItem: command(
    'anyone',
    { character: id, item: id.optional(), fields: item },
    (table, { character, item, fields }) => {
      const owner = controlled(table, table.play.characters, character);
      checkPart(table, PART_FOR[fields.kind]);
      const saved: Item = {
        id: item ? owned(owner, item).id : table.newId('i'),
        ...fields,
      };
      stow(table, owner, saved);
      const facts = [
        `${saved.kind} ${saved.name}`,
        saved.die && `d${saved.die}`,
        saved.uses !== undefined && `uses left ${saved.uses}`,
        saved.cell !== undefined && cellName(table.setup, saved.cell),
      ];
      tellEdit(table, owner, [facts.filter(Boolean).join(', ')]);
    },
  ),

  removeItem: command('anyone', { character: id, item: id }, (table, { character, item }) => {
    const owner = controlled(table, table.play.characters, character);
    const { name } = owned(owner, item);
    change(table, owner, { kit: without(owner.kit, item) });
    tellEdit(table, owner, [`no more ${name}`]);
  }),

  /** Spends a use with no roll. */
  useGear: command('anyone', { character: id, item: id }, (table, { character, item }) => {
    const owner = controlled(table, table.play.characters, character);
    const { name, uses } = usableItem(table, owner, item);
    if (uses === undefined) refuse(`${name} does not run out.`);
    addUses(table, owner, item, -1);
    tell(table, { fact: 'gearUsed', name: owner.name, gear: name, left: uses - 1 });
  }),
};

// Skills, gear and known spells (M16 to M18).
import { z } from 'zod';
import { actingSeat, controlled } from '../../campaign/cast.ts';
import { capitalised } from '../../campaign/names.ts';
import { id, wholeNumber } from '../../kernel/fields.ts';
import { refuse } from '../../kernel/refusal.ts';
import { MOST, PART_FOR, type Character, type Item } from './character.ts';
import { usableItem } from './declaring.ts';
import { cell, command, die, name, words } from './fields.ts';
import { cellName, type Part } from './setup.ts';
import type { MatrixTable } from './state.ts';
import { addUses, change, tell } from './traces.ts';

export function checkPart(table: MatrixTable, part: Part): void {
  if (!table.setup[part])
    refuse(`${capitalised(part)}: switched off at this table. Write it as Lore.`);
}

/** Adds an item, or replaces the one with its id. */
export function stow(table: MatrixTable, character: Character, item: Item): void {
  const index = character.kit.findIndex(({ id }) => id === item.id);
  if (index < 0 && character.kit.length >= MOST.kit)
    refuse(`A sheet holds ${MOST.kit} skills, pieces of gear and spells.`, 'limit');
  change(table, character, {
    kit: index < 0 ? [...character.kit, item] : character.kit.with(index, item),
  });
}

/** Tells who changed a sheet, and marks it when that was the narrator (G1). */
export function tellEdit(table: MatrixTable, { name }: Character, edits: string[]): void {
  const by = table.byNarrator ? 'The narrator' : actingSeat(table).name;
  tell(
    table,
    table.byNarrator ? 'override' : 'note',
    `${by} changes ${name}'s sheet: ${edits.join('; ')}.`,
  );
}

const owned = (character: Character, item: string) =>
  character.kit.find(({ id }) => id === item) ??
  refuse(`That is no longer on ${character.name}'s sheet.`, 'expired');

const text = words('The description');
const itemFields = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('skill'), name, die: die.default(6) }),
  z.strictObject({
    kind: z.literal('gear'),
    name,
    die: die.optional(),
    uses: wholeNumber('Uses', 0, MOST.uses).optional(),
    text,
  }),
  z.strictObject({ kind: z.literal('spell'), name, cell, die: die.optional(), text }),
]);

export const kitCommands = {
  saveItem: command(
    'anyone',
    { character: id, item: id.optional(), fields: itemFields },
    (table, { character, item, fields }) => {
      const owner = controlled(table, table.play.characters, character);
      checkPart(table, PART_FOR[fields.kind]);
      const saved: Item = {
        id: item ? owned(owner, item).id : table.newId('i'),
        text: '',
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
    change(table, owner, { kit: owner.kit.filter(({ id }) => id !== item) });
    tellEdit(table, owner, [`no more ${name}`]);
  }),

  /** Spends a use with no roll. */
  useGear: command('anyone', { character: id, item: id }, (table, { character, item }) => {
    const owner = controlled(table, table.play.characters, character);
    const { name, uses } = usableItem(table, owner, item);
    if (uses === undefined) refuse(`${name} does not run out.`);
    addUses(table, owner, item, -1);
    tell(table, 'result', `${owner.name} uses ${name}: ${uses - 1} left.`);
  }),
};

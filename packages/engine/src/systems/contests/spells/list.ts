// The table's list of spells (C22).
import { checkRoom, checkSeen, folded, id, itemOf, replaced, seen, without } from '#kernel';
import { MOST } from '../character/character.ts';
import { command } from '../define-command.ts';
import { spellFields } from '../fields.ts';
import type { ContestsTable } from '../state.ts';
import type { Spell } from './spell.ts';

function listSpell(table: ContestsTable, fields: Omit<Spell, 'id'>, replacing?: string): string {
  if (!replacing) checkRoom(table.setup.spells, MOST.spellList, 'spells');
  const saved = { id: replacing ?? table.newId('m'), ...fields };
  const changes = { spells: replaced(table.setup.spells, saved) };
  table.announce({ type: 'setupChanged', changes, about: { names: [saved.name], on: true } });
  return saved.id;
}

/** This table's spell of that name, or else a new one on its list. */
export const spellId = (table: ContestsTable, spell: Omit<Spell, 'id'>) =>
  table.setup.spells.find(({ name }) => folded(name) === folded(spell.name))?.id ??
  listSpell(table, spell);

export const spellCommands = {
  saveSpell: command(
    'narrator',
    { spell: id.optional(), ...spellFields, seen },
    (table, { spell, seen, ...fields }) => {
      if (spell) checkSeen(itemOf(table.setup.spells, spell, 'spell'), seen);
      listSpell(table, fields, spell);
    },
  ),

  removeSpell: command('narrator', { spell: id }, (table, { spell }) => {
    const { name } = itemOf(table.setup.spells, spell, 'spell');
    table.announce({
      type: 'setupChanged',
      changes: { spells: without(table.setup.spells, spell) },
      about: { names: [name], on: false },
    });
  }),
};

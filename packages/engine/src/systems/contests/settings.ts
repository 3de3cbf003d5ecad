import { z } from 'zod';
import { actingSeat } from '../../campaign/cast.ts';
import { checkRoom, itemOf, replaced, without } from '../../campaign/lists.ts';
import { capitalised } from '../../campaign/names.ts';
import { id, line, wholeNumber } from '../../kernel/fields.ts';
import { refuse } from '../../kernel/refusal.ts';
import { LIMITS } from '../../limits.ts';
import { MOST } from './character.ts';
import { attribute, command } from './fields.ts';
import { ASK_LEVELS, type ContestsTable } from './state.ts';
import { BARE_HANDS, WEAPON_DICE, type Weapon } from './weapons.ts';

const listedWeapon = (table: ContestsTable, weapon: string) =>
  itemOf(table.setup.weapons, weapon, 'weapon');

export const weaponFields = {
  name: line("The weapon's name", LIMITS.name),
  attributes: z.array(attribute).min(1, 'A weapon needs an attribute.').max(4),
  die: z.literal(WEAPON_DICE),
  damage: wholeNumber('Damage', 0, MOST.damage),
};

/** Adds a weapon to the list, or replaces one. Returns its id. */
export function listWeapon(
  table: ContestsTable,
  fields: Omit<Weapon, 'id'>,
  replacing?: string,
): string {
  if (!replacing) checkRoom(table.setup.weapons, MOST.weaponList, 'weapons');
  const saved = { id: replacing ?? table.newId('w'), ...fields };
  const note = `The narrator lists ${saved.name}: ${saved.attributes.map(capitalised).join(' or ')}, d${saved.die}, ${saved.damage} damage.`;
  table.announce({
    type: 'setupChanged',
    changes: { weapons: replaced(table.setup.weapons, saved) },
    note,
  });
  return saved.id;
}

export const settingCommands = {
  /** C20 */
  setWindowSeconds: command(
    'narrator',
    { seconds: wholeNumber('The time to interrupt', 0, 300) },
    (table, { seconds }) => {
      const note = seconds
        ? `The narrator sets the time to interrupt to ${seconds} seconds.`
        : 'The narrator turns the clock off.';
      table.announce({ type: 'setupChanged', changes: { windowSeconds: seconds }, note });
    },
  ),

  /** C21 */
  setAskLevel: command('anyone', { level: z.enum(ASK_LEVELS) }, (table, { level }) => {
    table.announce({
      type: 'setupChanged',
      changes: { asking: { ...table.setup.asking, [actingSeat(table).id]: level } },
    });
  }),

  /** C14, and C15 for a spell that harms. */
  saveWeapon: command(
    'narrator',
    { weapon: id.optional(), ...weaponFields },
    (table, { weapon, ...fields }) => {
      listWeapon(table, fields, weapon && listedWeapon(table, weapon).id);
    },
  ),

  removeWeapon: command('narrator', { weapon: id }, (table, { weapon }) => {
    const { name } = listedWeapon(table, weapon);
    if (weapon === BARE_HANDS) refuse('Everyone keeps their bare hands.');
    const weapons = without(table.setup.weapons, weapon);
    table.announce({
      type: 'setupChanged',
      changes: { weapons },
      note: `The narrator takes ${name} off the weapon list.`,
    });
  }),
};

import { z } from 'zod';
import { actingSeat } from '../../campaign/cast.ts';
import { capitalised } from '../../campaign/names.ts';
import { id, line, wholeNumber } from '../../kernel/fields.ts';
import { refuse } from '../../kernel/refusal.ts';
import { LIMITS } from '../../limits.ts';
import { MOST } from './character.ts';
import { attribute, command } from './fields.ts';
import { ASK_LEVELS, type ContestsTable } from './state.ts';
import { BARE_HANDS, WEAPON_DICE, type Weapon } from './weapons.ts';

function listedWeapon(table: ContestsTable, weapon: string): Weapon {
  return (
    table.setup.weapons.find(({ id }) => id === weapon) ??
    refuse('That weapon is no longer on the list.', 'expired')
  );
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
    {
      weapon: id.optional(),
      name: line("The weapon's name", LIMITS.name),
      attributes: z.array(attribute).min(1, 'A weapon needs an attribute.').max(4),
      die: z.literal(WEAPON_DICE),
      damage: wholeNumber('Damage', 0, MOST.damage),
    },
    (table, { weapon, ...fields }) => {
      const list = table.setup.weapons;
      if (!weapon && list.length >= MOST.weaponList)
        refuse(`The list holds ${MOST.weaponList} weapons.`, 'limit');
      const saved = { id: weapon ? listedWeapon(table, weapon).id : table.newId('w'), ...fields };
      const weapons = weapon
        ? list.map((old) => (old.id === weapon ? saved : old))
        : [...list, saved];
      const note = `The narrator lists ${saved.name}: ${saved.attributes.map(capitalised).join(' or ')}, d${saved.die}, ${saved.damage} damage.`;
      table.announce({ type: 'setupChanged', changes: { weapons }, note });
    },
  ),

  removeWeapon: command('narrator', { weapon: id }, (table, { weapon }) => {
    const { name } = listedWeapon(table, weapon);
    if (weapon === BARE_HANDS) refuse('Everyone keeps their bare hands.');
    const weapons = table.setup.weapons.filter(({ id }) => id !== weapon);
    table.announce({
      type: 'setupChanged',
      changes: { weapons },
      note: `The narrator takes ${name} off the weapon list.`,
    });
  }),
};

// Weapons of one's own (C14), and what a milestone buys.
import { handOut, milestonesLeft, type GearRules } from '#belongings';
import { requireCharacter, requireOwnCharacter } from '#campaign';
import { editSheet } from '#cast';
import { id, itemOf, refuse } from '#kernel';
import type { Table } from '#kernel';
import { command } from '../define-command.ts';
import { attribute, weaponFields } from '../fields.ts';
import { runningContest } from '../fight/queries.ts';
import type { Contests } from '../state.ts';
import { costOfRaising } from './splits.ts';

export const gear: GearRules<Contests> = {
  numbers: {
    die: weaponFields.die.optional(),
    damage: weaponFields.damage.optional(),
    attributes: weaponFields.attributes.optional(),
  },
  fromPrep: ({ damage, die = 6, attributes = ['brawn', 'agility'] }) =>
    damage === undefined ? {} : { die, damage, attributes },
  check(_, { die, damage, attributes }) {
    const given = [die, damage, attributes].filter((number) => number !== undefined);
    if (given.length % 3) refuse('A weapon needs a die, its damage and an attribute.');
  },
};

export const gearCommands = {
  /** A weapon from the table's list leaves its bearer, and becomes a thing that the taker owns. */
  lootWeapon: command(
    'narrator',
    { character: id, weapon: id, to: id },
    (table, { character, weapon, to }) => {
      const { name, weapons } = requireCharacter(table, character);
      if (!weapons.includes(weapon)) refuse(`${name} no longer has that.`, 'expired');
      if (to === character) refuse('Choose someone else.');
      const { id, ...arms } = itemOf(table.setup.weapons, weapon, 'weapon');
      const changes = { weapons: weapons.filter((other) => other !== weapon) };
      table.announce({ type: 'sheetChanged', character, changes });
      const item = { kind: 'gear', text: '', ...arms };
      handOut(table as unknown as Table, to, { item }, character);
    },
  ),

  /** A house rule: a milestone is a point, at the costs of C2. */
  raiseAttribute: command('anyone', { character: id, attribute }, (table, fields) => {
    const character = requireOwnCharacter(table, fields.character);
    const { id, attributes } = character;
    const now = attributes[fields.attribute];
    if (runningContest(table.play)?.fighters[id])
      refuse('That has to wait until the contest is over.');
    const cost = costOfRaising(now) ?? refuse('No attribute goes above 6.');
    const changes = {
      attributes: { ...attributes, [fields.attribute]: now + 1 },
      milestones: milestonesLeft(character, cost),
    };
    editSheet(table, id, changes, { earned: true });
  }),
};

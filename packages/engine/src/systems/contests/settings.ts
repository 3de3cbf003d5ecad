import { z } from 'zod';
import { actingSeat } from '#campaign';
import {
  checkRoom,
  checkSeen,
  id,
  itemOf,
  refuse,
  replaced,
  seen,
  wholeNumber,
  without,
} from '#kernel';
import { MOST } from './character/character.ts';
import { BARE_HANDS, type Weapon } from './character/weapons.ts';
import { command } from './define-command.ts';
import { weaponFields } from './fields.ts';
import { ASK_LEVELS } from './setup.ts';
import type { ContestsTable } from './state.ts';

const listedWeapon = (table: ContestsTable, weapon: string) =>
  itemOf(table.setup.weapons, weapon, 'weapon');

/** Adds a weapon to the list, or replaces one. Returns its id. */
export function listWeapon(
  table: ContestsTable,
  fields: Omit<Weapon, 'id'>,
  replacing?: string,
): string {
  if (!replacing) checkRoom(table.setup.weapons, MOST.weaponList, 'weapons');
  const saved = { id: replacing ?? table.newId('w'), ...fields };
  const changes = { weapons: replaced(table.setup.weapons, saved) };
  table.announce({ type: 'setupChanged', changes, about: { names: [saved.name], on: true } });
  return saved.id;
}

export const settingCommands = {
  setWindowSeconds: command(
    'narrator',
    { seconds: wholeNumber('The time to interrupt', 0, 300) },
    (table, { seconds }) => {
      table.announce({ type: 'setupChanged', changes: { windowSeconds: seconds } });
    },
  ),

  setAskLevel: command('anyone', { level: z.enum(ASK_LEVELS) }, (table, { level }) => {
    table.announce({
      type: 'setupChanged',
      changes: { asking: { ...table.setup.asking, [actingSeat(table).id]: level } },
    });
  }),

  /** C14, and C15 for a spell that harms. */
  saveWeapon: command(
    'narrator',
    { weapon: id.optional(), ...weaponFields, seen },
    (table, { weapon, seen, ...fields }) => {
      if (weapon) checkSeen(listedWeapon(table, weapon), seen);
      listWeapon(table, fields, weapon);
    },
  ),

  removeWeapon: command('narrator', { weapon: id }, (table, { weapon }) => {
    const { name } = listedWeapon(table, weapon);
    if (weapon === BARE_HANDS) refuse('Everyone keeps their bare hands.');
    const weapons = without(table.setup.weapons, weapon);
    table.announce({
      type: 'setupChanged',
      changes: { weapons },
      about: { names: [name], on: false },
    });
  }),
};

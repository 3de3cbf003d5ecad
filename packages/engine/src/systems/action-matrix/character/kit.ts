// Skills, gear and known spells (M16 to M18).
import type { GearRules } from '#belongings';
import { requireOwnCharacter } from '#campaign';
import { capitalised, id, LIMITS, refuse } from '#kernel';
import { affect } from '#ledger';
import { usableItem, useOf } from '../checks/declaring.ts';
import { command } from '../define-command.ts';
import { gearNumbers, skill, spell } from '../fields.ts';
import type { Part } from '../setup.ts';
import type { ActionMatrix, MatrixTable } from '../state.ts';
import { report } from '../tasks.ts';
import { PART_FOR, type Item, type ItemKind } from './character.ts';

export function checkPart(table: MatrixTable, part: Part): void {
  if (!table.setup[part])
    refuse(`${capitalised(part)}: switched off at this table. Write it as Lore.`);
}

export function checkKitRoom(kit: Item[]): void {
  if (kit.length > LIMITS.things)
    refuse(`A sheet holds ${LIMITS.things} skills, pieces of gear and spells.`, 'limit');
}

export const gear: GearRules<ActionMatrix> = {
  numbers: gearNumbers,
  otherKinds: [skill, spell],
  fromPrep: ({ damage, die = damage === undefined ? undefined : 6, uses }) => ({ die, uses }),
  // With gear switched off, things can still be owned. They only add no dice.
  check: (table, { kind }) => kind !== 'gear' && checkPart(table, PART_FOR[kind as ItemKind]),
};

export const kitCommands = {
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

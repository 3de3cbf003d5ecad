import { z } from 'zod';
import type { SheetRules } from '../../kernel/system.ts';
import { setPilots, temperament } from './autopilot/commands.ts';
import { BASE_ENERGY, BASE_HEALTH, MOST } from './character.ts';
import { bringIn } from './creation.ts';
import { attributes } from './fields.ts';
import { admit } from './parties.ts';
import { listWeapon, weaponFields } from './settings.ts';
import { sheetFields } from './sheets.ts';
import { hasPlayers, runningContest } from './standing.ts';
import type { Contests, ContestsTable } from './state.ts';
import type { Weapon } from './weapons.ts';

const { name, kind, armour, baseHealth, baseEnergy } = sheetFields;

const schema = z.strictObject({
  name,
  kind: kind.default('foe'),
  attributes,
  weapons: z.array(z.strictObject(weaponFields)).max(MOST.weapons).default([]),
  armour: armour.default(0),
  baseHealth: baseHealth.default(BASE_HEALTH),
  baseEnergy: baseEnergy.default(BASE_ENERGY),
  pilot: z.strictObject({ on: z.boolean().default(true), temperament }).optional(),
});

/** This table's weapon of that name, or else a new one on its list. */
function weaponId(table: ContestsTable, weapon: Omit<Weapon, 'id'>): string {
  return (
    table.setup.weapons.find(({ name }) => name.toLowerCase() === weapon.name.toLowerCase())?.id ??
    listWeapon(table, weapon)
  );
}

export type ContestsSheet = z.input<typeof schema>;

export const sheets: SheetRules<Contests, z.output<typeof schema>> = {
  schema,
  bringIn(table, { pilot, ...sheet }) {
    const characters = bringIn(table, {
      ...sheet,
      weapons: sheet.weapons.map((weapon) => weaponId(table, weapon)),
    });
    if (pilot)
      setPilots(
        table,
        characters.map(({ id }) => id),
        pilot,
      );
    // Reinforcements join their own side if there is no doubt which that is.
    const contest = runningContest(table.play);
    const [side, another] =
      contest?.parties.filter(
        ({ id, out }) => !out && hasPlayers(table.play, id) === (sheet.kind !== 'foe'),
      ) ?? [];
    if (side && !another) for (const character of characters) admit(table, character, side.id);
  },
};

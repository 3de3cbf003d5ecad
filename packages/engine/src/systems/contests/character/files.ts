import { z } from 'zod';
import { nameAndFace, type SheetRules } from '#cast';
import { folded, idsOf, shape } from '#kernel';
import { setPilots } from '../autopilot/commands.ts';
import { attributes, role, sheetFields, temperament, weaponFields } from '../fields.ts';
import { admit } from '../fight/parties.ts';
import { hasPlayers, runningContest } from '../fight/queries.ts';
import { listWeapon } from '../settings.ts';
import type { Contests, ContestsTable } from '../state.ts';
import { BASE_ENERGY, BASE_HEALTH, MOST } from './character.ts';
import { bringIn } from './creation.ts';
import type { Weapon } from './weapons.ts';

const { armour, baseHealth, baseEnergy } = sheetFields;

const schema = shape({
  ...nameAndFace,
  /** Its role. */
  kind: role.default('foe'),
  attributes,
  weapons: z.array(shape(weaponFields)).max(MOST.weapons).default([]),
  armour: armour.default(0),
  baseHealth: baseHealth.default(BASE_HEALTH),
  baseEnergy: baseEnergy.default(BASE_ENERGY),
  pilot: shape({ on: z.boolean().default(true), temperament }).optional(),
});

/** This table's weapon of that name, or else a new one on its list. */
function weaponId(table: ContestsTable, weapon: Omit<Weapon, 'id'>): string {
  return (
    table.setup.weapons.find(({ name }) => folded(name) === folded(weapon.name))?.id ??
    listWeapon(table, weapon)
  );
}

export type ContestsSheet = z.input<typeof schema>;

export const sheets: SheetRules<Contests, z.output<typeof schema>> = {
  schema,
  roleField: 'kind',
  bringIn(table, { pilot, kind, ...sheet }) {
    const weapons = sheet.weapons.map((weapon) => weaponId(table, weapon));
    const characters = bringIn(table, { ...sheet, role: kind, weapons });
    if (pilot) setPilots(table, idsOf(characters), pilot);
    // Reinforcements join their own side if there is no doubt which that is.
    const contest = runningContest(table.play);
    const [side, another] =
      contest?.parties.filter(
        ({ id, out }) => !out && hasPlayers(table.play, id) === (kind !== 'foe'),
      ) ?? [];
    if (side && !another) for (const character of characters) admit(table, character, side.id);
  },
};

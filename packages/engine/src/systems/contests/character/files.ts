import * as z from 'zod';
import { setPilots } from '#autopilot';
import { nameAndFace, type SheetRules } from '#cast';
import { idsOf, shape } from '#kernel';
import {
  attributes,
  obstacleFields,
  role,
  sheetFields,
  spellFields,
  temperament,
  weaponFields,
} from '../fields.ts';
import { admit } from '../fight/parties.ts';
import { hasPlayers, runningContest } from '../fight/queries.ts';
import { addObstacle } from '../obstacles/placing.ts';
import { obstacleOfRank } from '../obstacles/ranks.ts';
import { listedId } from '../setting/listing.ts';
import type { Contests } from '../state.ts';
import { ATTRIBUTES, BASE_ENERGY, BASE_HEALTH, MOST } from './character.ts';
import { bringIn } from './creation.ts';

const { fanatic, armour, baseHealth, baseEnergy } = sheetFields;

const person = shape({
  ...nameAndFace,
  /** Its role. */
  kind: role.default('foe'),
  attributes,
  weapons: z.array(shape(weaponFields)).max(MOST.weapons).default([]),
  spells: z.array(shape(spellFields)).max(MOST.spells).optional(),
  armour: armour.default(0),
  baseHealth: baseHealth.default(BASE_HEALTH),
  baseEnergy: baseEnergy.default(BASE_ENERGY),
  fanatic,
  pilot: shape({ on: z.boolean().default(true), temperament }).optional(),
});

const obstacle = shape({
  ...nameAndFace,
  kind: z.literal('hazard'),
  difficulty: obstacleFields.difficulty.default('normal'),
  ways: obstacleFields.ways.default([...ATTRIBUTES]),
});

const schema = z.discriminatedUnion('kind', [person, obstacle], {
  error: 'The kind is player, ally, foe or hazard.',
});

export type ContestsSheet = z.input<typeof person>;

export const sheets: SheetRules<Contests, z.output<typeof schema>> = {
  schema,
  roleField: 'kind',
  obstacle: obstacleOfRank,
  bringIn(table, file) {
    if (file.kind === 'hazard') {
      const { kind, ...fields } = file;
      return addObstacle(table, fields);
    }
    const { pilot, kind, spells: known = [], ...sheet } = file;
    const spells = [...new Set(known.map((spell) => listedId(table, 'spells', spell)))];
    const weapons = sheet.weapons.map((weapon) => listedId(table, 'weapons', weapon));
    const characters = bringIn(table, {
      ...sheet,
      role: kind,
      weapons,
      ...(spells.length > 0 && { spells }),
    });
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

import * as z from 'zod';
import { ROLES } from '#cast';
import {
  allDiffer,
  distinctIds,
  id,
  LIMITS,
  line,
  optionalLine,
  shape,
  wholeNumber,
} from '#kernel';
import { ATTRIBUTES, MOST } from './character/character.ts';
import { WEAPON_DICE } from './character/weapons.ts';
import { CONTEST_ROLES, DIFFICULTIES } from './checks/dice.ts';
import { ACTIONS, CONTESTS, type ActionId, type ContestKind } from './fight/presets.ts';
import { TEMPERAMENTS } from './setup.ts';
import { SCHOOLS, SPELL_EFFECTS, type School } from './spells/spell.ts';

export const attribute = z.enum(ATTRIBUTES);
export const score = wholeNumber('An attribute', 1, 6);
export const attributes = shape({ brawn: score, agility: score, wisdom: score, charm: score });
export const difficulty = z.enum(DIFFICULTIES);
export const contestRole = z.enum(CONTEST_ROLES);
export const contestKind = z.enum(Object.keys(CONTESTS) as ContestKind[]);
export const actionId = z.enum(Object.keys(ACTIONS) as ActionId[]);
export const temperament = z.enum(TEMPERAMENTS);
export const role = z.enum(ROLES).exclude(['hazard']);
export const contender = shape({ character: id, attribute });

export const move = z.discriminatedUnion('kind', [
  shape({ kind: z.literal('attack'), weapon: id }),
  shape({
    kind: z.literal('preset'),
    preset: actionId.refine(
      (id) => id !== 'spell' && id !== 'hex',
      'Cast a spell that you know instead.',
    ),
  }),
  shape({ kind: z.literal('own'), attribute }),
  shape({ kind: z.literal('spell'), spell: id }),
  /** On the obstacle that is its target. */
  shape({ kind: z.literal('attempt'), attribute }),
]);

export const sheetFields = {
  weapons: distinctIds(MOST.weapons),
  spells: distinctIds(MOST.spells).optional(),
  fanatic: z.boolean().optional(),
  armour: wholeNumber('Armour', 0, MOST.armour),
  baseHealth: wholeNumber('Health', 1, MOST.health),
  baseEnergy: wholeNumber('Energy', 1, MOST.energy),
};

export const woundFields = {
  health: wholeNumber('Health', 0, MOST.health + MOST.armour),
  conditions: z
    .array(line('A condition', LIMITS.name))
    .max(MOST.conditions, `A character can have ${MOST.conditions} conditions.`),
};

export const energy = wholeNumber('Energy', 0, MOST.energy);

export const weaponFields = {
  name: line("The weapon's name", LIMITS.name),
  attributes: z.array(attribute).min(1, 'A weapon needs an attribute.').max(4),
  die: z.literal(WEAPON_DICE),
  damage: wholeNumber('Damage', 0, MOST.damage),
};

export const spellFields = {
  name: line('The name', LIMITS.name),
  text: line('How it is told', LIMITS.title),
  school: z.enum(Object.keys(SCHOOLS) as School[]),
  effect: z.enum(SPELL_EFFECTS),
};

export const obstacleFields = {
  difficulty,
  ways: z
    .array(attribute)
    .min(1, 'Choose at least one way past it.')
    .max(ATTRIBUTES.length)
    .refine(allDiffer, 'A way past it is named twice.'),
};

export const ruling = shape({
  attribute,
  target: id,
  damage: wholeNumber('Damage', 0, MOST.damage),
  healing: wholeNumber('Healing', 0, MOST.damage),
  condition: optionalLine('The condition', LIMITS.name),
  check: difficulty,
}).partial();

import * as z from 'zod';
import { ROLES } from '#cast';
import {
  allDiffer,
  characterName,
  id,
  LIMITS,
  line,
  optionalLine,
  ownWords,
  shape,
  wholeNumber,
} from '#kernel';
import { MOST } from './character/character.ts';
import { CELLS, DICE, mayAllBeStars, SAVES, SIZE, STARS } from './character/matrix.ts';
import { MIXED_RESULTS, type MixedResult } from './checks/outcomes.ts';
import { diceNamed } from './setup.ts';

const name = characterName;
export const role = z.enum(ROLES).exclude(['hazard']);
export const words = (label: string) => optionalLine(label, LIMITS.phrase).default('');
export const die = z.literal<readonly number[]>(DICE, `A die must be one of ${diceNamed(DICE)}.`);
const sixDice = (what: string) => z.array(die).length(SIZE, `${what} must be six dice.`);
export const cell = wholeNumber('A cell', 0, CELLS.length - 1);
export const threshold = wholeNumber('The threshold', 2, MOST.threshold);
export const points = (label: string) => wholeNumber(label, 0, MOST.points);

export const terms = {
  test: z.union(
    [shape({ cell }), shape({ save: z.enum(SAVES) })],
    'Choose a cell of the grid or a save.',
  ),
  bonus: z.array(die).max(MOST.bonusDice, `Add ${MOST.bonusDice} dice at most.`).default([]),
  disadvantage: z.boolean().default(false),
};

export const extras = {
  items: z.array(id).max(MOST.ticked, `Tick ${MOST.ticked} things at most.`).default([]),
  point: z.enum(['starPoints', 'gold']).optional(),
};

export const choice = z.enum(['all', 'half', 'none']);
export const mixedResult = z.enum(Object.keys(MIXED_RESULTS) as MixedResult[]);

export const stars = z
  .array(shape({ quality: wholeNumber('A star', 0, 2 * SIZE - 1), lore: words('Lore') }))
  .refine(
    (chosen) => chosen.length === STARS && mayAllBeStars(chosen.map(({ quality }) => quality)),
    'Choose three different star qualities: an action, an approach and one more of either.',
  );

export const matrix = shape({
  actions: sixDice('The actions'),
  approaches: sixDice('The approaches'),
  specialisations: z
    .array(shape({ cell, die }))
    .max(CELLS.length)
    .refine(
      (placed) => allDiffer(placed.map(({ cell }) => cell)),
      'A cell can hold only one specialisation.',
    ),
  saves: z
    .partialRecord(z.enum(SAVES), die)
    .refine(
      (dice) => SAVES.every((save) => save === 'plot' || dice[save]),
      'Every save but Plot Relevance needs a die.',
    ),
  stars,
});

export const quick = {
  dice: z.array(die).min(1, 'A quick NPC needs a die.').max(2, 'A quick NPC has one or two dice.'),
  toughness: wholeNumber('The hits that it takes', 1, MOST.hits),
};

const text = ownWords;
export const gearNumbers = {
  die: die.optional(),
  uses: wholeNumber('Uses', 0, MOST.uses).optional(),
};
export const skill = shape({ kind: z.literal('skill'), name, die: die.default(6), text });
export const spell = shape({ kind: z.literal('spell'), name, cell, die: die.optional(), text });

const sixNames = (label: string) =>
  z
    .array(line(label, MOST.qualityName))
    .length(SIZE, 'There are always six actions and six approaches.');

const someRows = z
  .array(wholeNumber('A row', 0, SIZE - 1))
  .max(SIZE)
  .refine(allDiffer, 'A row is listed twice.');

export const settings = {
  array: sixDice('The array').overwrite((dice) => dice.toSorted((a, b) => a - b)),
  actions: sixNames("An action's name"),
  approaches: sixNames("An approach's name"),
  attacks: someRows,
  heals: someRows,
  starPoints: points('Starting star points'),
  gold: points('Starting gold'),
  skills: z.boolean(),
  gear: z.boolean(),
  spellcasting: z.boolean(),
  spellcrafting: z.boolean(),
  gentleFights: z.boolean(),
};

import * as z from 'zod';
import { sheetNotes } from '#cast';
import { allDiffer, LIMITS, line, shape, wholeNumber } from '#kernel';
import { ACTIONS, APPROACHES, DICE, FATES, INTENTS, KINDS, MOST } from './character/character.ts';
import type { Difficulty } from './checks/outcomes.ts';
import { UNITS } from './downtime/kinds.ts';

export const twinOf = <Schema extends z.ZodType>(schema: Schema) =>
  shape({ action: schema, approach: schema });

export const sides = z.literal(DICE, 'A die is a d6, d8, d10 or d12.');
export const faces = z
  .array(wholeNumber('A face', 1, 12))
  .max(12)
  .refine(allDiffer, 'A face is listed twice.');

const MOST_DICE = 2 + MOST.extraDice;
const count = wholeNumber('The number of dice', 0, MOST_DICE).default(1);

export const termFields = {
  action: z.enum(ACTIONS),
  approach: z.enum(APPROACHES),
  actionDice: count,
  approachDice: count,
  harder: z.boolean().default(false),
};

export const enoughDice = z.refine<Difficulty>(
  ({ actionDice, approachDice }) =>
    actionDice + approachDice >= 2 && actionDice + approachDice <= MOST_DICE,
  `An attempt rolls two dice, and at most ${MOST.extraDice} more.`,
);

export const terms = shape(termFields).check(enoughDice);

const end = wholeNumber('Each end of a range', 0, 99);
export const rowName = line("A row's name", LIMITS.name);
const row = shape({ name: rowName, from: end, to: end });

const rowsFor = <Schema extends z.ZodType>(kind: string, schema: Schema) =>
  z
    .array(schema)
    .min(1, `An attempt table needs at least one ${kind}.`)
    .max(MOST.rows, `An attempt table holds ${MOST.rows} rows of each kind.`);

export const attemptTable = shape({
  action: rowsFor('action', row.extend({ intent: z.enum(INTENTS).default('wound') })),
  approach: rowsFor('approach', row),
});

export const sheetFields = {
  notes: sheetNotes,
  dice: twinOf(sides),
  scratched: twinOf(faces),
  harmLimit: wholeNumber('The harm limit', 1, 2 * MOST.harm).nullable(),
  fate: z.enum(FATES).nullable(),
};

export const dieChange = shape({ kind: z.enum(KINDS), sides }).nullable();
export const span = {
  count: wholeNumber('The length of the downtime', 1, MOST.span),
  unit: z.enum(UNITS),
};

import { z } from 'zod';
import { commandsFor } from '../../kernel/command.ts';
import { line, optionalLine, wholeNumber } from '../../kernel/fields.ts';
import { LIMITS } from '../../limits.ts';
import { ACTIONS, APPROACHES, DICE, MOST } from './character.ts';
import type { Difficulty } from './outcomes.ts';
import type { TwinDice } from './state.ts';

export const { command, answer } = commandsFor<TwinDice>();

export const twinOf = <Schema extends z.ZodType>(schema: Schema) =>
  z.strictObject({ action: schema, approach: schema });

export const characterName = line('The name', LIMITS.name);
export const words = optionalLine('The description', LIMITS.phrase).default('');
export const sides = z.literal(DICE, 'A die is a d6, d8, d10 or d12.');
export const faces = z
  .array(wholeNumber('A face', 1, 12))
  .max(12)
  .refine((list) => new Set(list).size === list.length, 'A face is listed twice.');

const MOST_DICE = 2 + MOST.extraDice;
const count = wholeNumber('The number of dice', 0, MOST_DICE).default(1);

export const termFields = {
  action: z.enum(ACTIONS),
  approach: z.enum(APPROACHES),
  actionDice: count,
  approachDice: count,
  harder: z.boolean().default(false),
};

/** T4 and T5 */
export const enoughDice = z.refine<Difficulty>(
  ({ actionDice, approachDice }) =>
    actionDice + approachDice >= 2 && actionDice + approachDice <= MOST_DICE,
  `An attempt rolls two dice, and at most ${MOST.extraDice} more.`,
);

export const terms = z.strictObject(termFields).check(enoughDice);

import * as z from 'zod';
import type { OddsRule } from '#assembly';
import { shape, wholeNumber } from '#kernel';
import { checkOdds, opposedOdds, THRESHOLD } from './checks/outcomes.ts';

const POOL = 'A pool holds 1 to 100 dice.';
const prospect = {
  pool: z
    .array(wholeNumber('A die', 2, 100))
    .min(1, POOL)
    .max(100, POOL),
  disadvantage: z.boolean().default(false),
};

const question = z.discriminatedUnion('roll', [
  shape({
    roll: z.literal('check'),
    ...prospect,
    threshold: wholeNumber('The threshold', 2, 100).default(THRESHOLD),
  }),
  shape({ roll: z.literal('opposed'), actor: shape(prospect), opponent: shape(prospect) }),
]);

export const odds: OddsRule<z.output<typeof question>> = {
  question,
  answer: (asked) =>
    asked.roll === 'check'
      ? checkOdds(asked, asked.threshold)
      : opposedOdds(asked.actor, asked.opponent),
};

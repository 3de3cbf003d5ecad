import { z } from 'zod';
import type { OddsRule } from '../../kernel/system.ts';
import { enoughDice, faces, sides, termFields } from './fields.ts';
import { oddsOf, prospectOf } from './outcomes.ts';

const question = z
  .strictObject({
    roll: z.literal('attempt'),
    actionDie: sides,
    approachDie: sides,
    ...termFields,
    wounds: faces.default([]),
    stress: faces.default([]),
  })
  .check(enoughDice);

export const odds: OddsRule<z.output<typeof question>> = {
  question,
  answer({ actionDie, approachDie, wounds, stress, ...terms }) {
    const dice = { action: actionDie, approach: approachDie };
    return oddsOf(prospectOf({ dice, scratched: { action: wounds, approach: stress } }, terms));
  },
};

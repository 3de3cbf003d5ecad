import * as z from 'zod';
import type { OddsRule } from '#assembly';
import { oddsOf, prospectOf } from './checks/outcomes.ts';
import { enoughDice, faces, sides, termFields } from './fields.ts';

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

import * as z from 'zod';
import type { OddsRule } from '#assembly';
import { shape, wholeNumber } from '#kernel';
import { MOST } from './character/character.ts';
import { CONTEST_DIE, CONTEST_ROLES } from './checks/dice.ts';
import { actorChance, checkChance, type Prospect } from './checks/outcomes.ts';
import { difficulty, score } from './fields.ts';

const side = z
  .strictObject({
    die: wholeNumber('A die', 2, 100).default(CONTEST_DIE),
    attribute: score,
    bid: wholeNumber('A bid', 0, MOST.energy).default(0),
    taunted: z.boolean().default(false),
  })
  .transform(({ die, attribute, bid, taunted }): Prospect => ({
    die,
    bonus: attribute + bid,
    taunted,
  }));

const question = z.discriminatedUnion('roll', [
  shape({
    roll: z.literal('check'),
    attribute: score,
    difficulty: difficulty.default('normal'),
  }),
  shape({
    roll: z.literal('contest'),
    actor: side,
    contester: side,
    drawGoesTo: z.enum(CONTEST_ROLES).default('actor'),
  }),
]);

export const odds: OddsRule<z.output<typeof question>> = {
  question,
  answer(asked): Record<string, number> {
    if (asked.roll === 'check') {
      const success = checkChance(asked.attribute, asked.difficulty);
      return { failure: 1 - success, success };
    }
    const actor = actorChance(asked.actor, asked.contester, asked.drawGoesTo);
    return { actor, contester: 1 - actor };
  },
};

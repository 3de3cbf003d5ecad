import * as z from 'zod';
import { characterName, id, LIMITS, optionalLine, ownWords, shape, wholeNumber } from '#kernel';
import type { Shapes } from '#kernel';
import type { GearRules } from './rules.ts';
import type { Held } from './state.ts';

export const money = wholeNumber('The sum', 0, LIMITS.money);
export const itemSecret = optionalLine('The secret', LIMITS.itemSecret);
const count = wholeNumber('The number of them', 1, LIMITS.ofOneThing).optional();

export function itemSchema<S extends Shapes>(rules?: GearRules<S>, more: z.ZodRawShape = {}) {
  const gear = shape({
    kind: z.literal('gear').default('gear'),
    name: characterName,
    text: ownWords,
    count,
    ...rules?.numbers,
    ...more,
  }).refine(
    // Splitting such a pile would copy its uses.
    ({ uses, count = 1 }: Partial<Held>) => uses === undefined || count === 1,
    'Something that has uses cannot also have a count.',
  );
  const others = rules?.otherKinds;
  const schema = others ? z.discriminatedUnion('kind', [gear, ...others]) : gear;
  return schema as z.ZodType as z.ZodType<Omit<Held, 'id'>>;
}

/** Some of what a character has. Without a count, an item is taken whole. */
export const picks = shape({
  items: z
    .array(shape({ item: id, count }))
    .max(LIMITS.thingsAtOnce, `Choose up to ${LIMITS.thingsAtOnce} things at once.`)
    .default([]),
  money: money.default(0),
  hiddenMoney: money.default(0),
});
export type Picks = z.output<typeof picks>;

// The parts from which stored events are described. Phones import only the types that come of them.
import * as z from 'zod';
import type { KernelEvent, SecretsReopened } from './events.ts';
import { id } from './fields.ts';
import { LIMITS } from './limits.ts';

/** The fields of each type of event, besides `type`. */
export type EventFields = Record<string, z.ZodRawShape>;

export type EventOf<Fields extends EventFields> = {
  [Type in keyof Fields]: { type: Type } & (keyof Fields[Type] extends never
    ? unknown
    : z.output<z.ZodObject<Fields[Type]>>);
}[keyof Fields];

/** An object with these fields and no others. */
export const shape = z.strictObject;

const text = (most: number) => z.string().max(most);

export const stored = {
  id,
  ids: z.array(id),
  name: text(LIMITS.name),
  names: z.array(text(LIMITS.name)),
  title: text(LIMITS.title),
  /** Format 1 put a few words of its own before some. */
  phrase: text(2 * LIMITS.phrase),
  passage: text(LIMITS.passage),
  note: text(LIMITS.note),
  count: z.int().min(0),
  counts: z.array(z.int().min(0)),
  number: z.int(),
  boolean: z.boolean(),
  /** True, or else left out. */
  flag: z.literal(true).optional(),
  hash: text(128),
};

const { count, counts, hash, flag, boolean } = stored;
const asked = { character: id, dice: counts, chance: z.number().optional() };
export const thrownFields = { ...asked, faces: counts, entered: boolean };

export const kernelEvents = (setup: z.ZodRawShape, purpose: z.ZodType) =>
  ({
    diceDrawn: {
      number: count,
      dice: counts,
      faces: counts,
      whose: z.array(z.tuple([id, count])).optional(),
      enteredFor: stored.name.optional(),
      key: hash.optional(),
      next: hash.optional(),
    },
    diceHidden: { number: count, by: stored.name, next: hash.optional() },
    diceSealed: { next: hash, restored: flag },
    rollAsked: {
      roll: shape({
        id,
        purpose,
        called: boolean,
        throws: z.array(z.union([shape(asked), shape(thrownFields)])),
      }),
    },
    throwMade: { roll: id, index: count, faces: counts, entered: boolean },
    rollClosed: { roll: id, calledOff: stored.name.optional() },
    clockSet: {
      clock: shape({
        key: stored.title,
        length: count,
        deadline: count.nullable(),
        left: count.optional(),
        held: boolean.optional(),
        prompts: z.array(stored.title).optional(),
      }).nullable(),
    },
    setupChanged: {
      changes: shape(setup).partial(),
      about: shape({
        names: stored.names,
        on: boolean,
        by: stored.name.optional(),
        played: flag,
      }).optional(),
      untold: flag,
    },
    narratorStoodIn: { names: z.array(stored.passage) },
    stepUndone: { step: count },
    secretsReopened: {},
  }) satisfies Record<(KernelEvent | SecretsReopened)['type'], z.ZodRawShape>;

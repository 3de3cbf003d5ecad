import * as z from 'zod';
import { id, LIMITS, shape, stored, type CharacterId } from '#kernel';
import { who } from '../cast/events.ts';
import type { Who } from '../cast/state.ts';
import type { Stash } from './state.ts';
import { DEALS, type Deal, type Dealing } from './view.ts';

export type BelongingsEvent =
  ({ type: 'dealt' } & Dealing) | { type: 'milestoneReached'; by: Who[]; reason: string };

export type StashEvent =
  | ({ type: 'dealtInPrivate' } & Dealing)
  | { type: 'stashKept'; character: CharacterId; stash: Stash | null };

declare module '../kernel/events.ts' {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  interface SharedEvents<S> {
    belongings: BelongingsEvent;
  }
  interface SharedPrivateEvents {
    belongings: StashEvent;
  }
}

const { name, phrase, flag } = stored;
const money = z.int().min(0).max(LIMITS.money);
const count = z.int().min(1).max(LIMITS.ofOneThing).optional();

export const storedItem = shape({
  id,
  kind: z.literal('gear'),
  name,
  text: phrase,
  count,
  die: stored.count.optional(),
  uses: stored.count.optional(),
  damage: stored.count.optional(),
  attributes: stored.names.optional(),
});

/** What every sheet may have. */
export const storedBelongings = {
  kit: z.array(storedItem).optional(),
  money: money.optional(),
  notes: z.array(phrase).optional(),
  milestones: z.int().min(0).max(LIMITS.milestones).optional(),
};

export const pastLine = shape({ at: z.iso.datetime(), text: phrase });

const held = storedItem.extend({ hidden: flag });
const goods = shape({ items: z.array(held).max(LIMITS.thingsAtOnce), money, hiddenMoney: money });

const dealing = {
  how: z.enum(Object.keys(DEALS) as Deal[]),
  who,
  other: who.optional(),
  items: z.array(shape({ name, count })).optional(),
  money: stored.count.optional(),
  past: z.array(pastLine).max(LIMITS.historyInFile).optional(),
};

/** `edits` is any of the fields of the system's sheet. */
export const belongingsEvents = (edits: z.ZodType) =>
  ({
    dealt: dealing,
    dealtInPrivate: dealing,
    milestoneReached: { by: z.array(who), reason: phrase },
    stashKept: {
      character: id,
      stash: shape({
        kit: z.array(storedItem).max(LIMITS.things),
        money,
        offers: z.array(shape({ id, from: who, to: who, gives: goods, wants: goods })),
        requests: z
          .array(
            shape({ edits, item: held, was: held, money, hidden: flag }).partial().extend({ id }),
          )
          .max(LIMITS.changesAsked),
        secrets: z.record(id, z.string().max(LIMITS.itemSecret)),
      })
        .partial()
        .nullable(),
    },
  }) satisfies Record<(BelongingsEvent | StashEvent)['type'], z.ZodRawShape>;

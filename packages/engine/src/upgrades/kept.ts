// Format 1 stored a few things that cannot be restated as today's facts. Only its upgrade writes these events.
import * as z from 'zod';
import { id, stored, type EventOf } from '#kernel';
import { effects } from '../ledger/events.ts';

export const keptEvents = {
  /** A sentence that was stored in place of what it tells. */
  lineKept: {
    kind: z.enum(['heading', 'action', 'result', 'override', 'note']),
    text: stored.note,
    recap: z.literal('wounds').optional(),
  },
  /** Effects that were stored apart from the changes that they describe. With `costs` they are all that the result has. */
  effectsKept: { result: id, effects, costs: effects.optional() },
};

export type KeptEvent = EventOf<typeof keptEvents>;

declare module '../kernel/events.ts' {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  interface SharedEvents<S> {
    kept: KeptEvent;
  }
}

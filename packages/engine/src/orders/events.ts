import * as z from 'zod';
import { id, shape, stored, type EventOf } from '#kernel';
import { MOST_HOURS } from './state.ts';

export const STAND_INS = ['orders', 'plan', 'deadline'] as const;
export type StandInKind = (typeof STAND_INS)[number];

/** Any command. It is held to its own schema when it is planned, and again when it is made. */
export const anyMove = z.looseObject({ type: stored.name });

const publicEvents = {
  /** With no `hours`, the table plays live. */
  postSet: { hours: z.int().min(1).max(MOST_HOURS).optional() },
  lookedAway: { seat: id, name: stored.name, on: stored.boolean },
  /** `question` is the kind of prompt that was answered. */
  stoodIn: { by: z.enum(STAND_INS), names: z.array(stored.passage), question: stored.name },
};

const privateEvents = (orders: z.ZodType<object>) => ({
  ordersGiven: { character: id, orders },
  /** With no `plan` it was used or taken back, or it `lapsed`. */
  planSet: {
    character: id,
    plan: shape({ fight: id, move: anyMove }).optional(),
    lapsed: stored.passage.optional(),
  },
});

export const ordersEvents = (orders: z.ZodType<object> = z.never()) => ({
  ...publicEvents,
  ...privateEvents(orders),
});

export type AbsenceEvent = EventOf<typeof publicEvents>;
export type InstructionEvent = EventOf<ReturnType<typeof privateEvents>>;

declare module '../kernel/events.ts' {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  interface SharedEvents<S> {
    orders: AbsenceEvent;
  }
  interface SharedPrivateEvents {
    orders: InstructionEvent;
  }
}

import * as z from 'zod';
import { id, shape, stored, type EventOf } from '#kernel';

export const autopilotEvents = {
  /** One that was stored without `keys` holds nothing. */
  autopilotHeld: { keys: z.array(stored.title).optional() },
  autopilotReleased: {},
};

/** `own` is what a system keeps about each. */
export const storedPilots = (own: z.ZodRawShape = {}) =>
  z.record(id, shape({ on: stored.boolean, seat: id.optional(), ...own }));

export type AutopilotEvent = EventOf<typeof autopilotEvents>;

declare module '../kernel/events.ts' {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  interface SharedEvents<S> {
    autopilot: AutopilotEvent;
  }
}

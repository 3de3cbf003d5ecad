// What a device and a webhook have in common.
import type { SeatId } from '@riposte/engine';
import type { Place } from '../storage/notices/deliveries.ts';
import type { SeatContext } from '../story/reader.ts';

/** A table, as it stands when its listeners are looked after. */
export interface Visit extends Omit<SeatContext, 'seat'> {
  /** The seats that have it open, in any process. */
  present: SeatId[];
  now: number;
}

export interface Step<Memory = object> {
  /** Where the listener stands if nothing is sent, or if this process dies while sending. */
  place: Place<Memory>;
  /** Resolves to where it stands afterwards. */
  send?(): Promise<Place<Memory>>;
}

export interface Listener {
  name: string;
  next(place: Place | undefined): Promise<Step>;
}

export const heldUntil = <Memory>(time: number, place: Place<Memory>): Place<Memory> => ({
  ...place,
  freeAt: time,
  wakeAt: time,
});

/** Ten seconds after the first failure, and twice as long after each, up to an hour. */
export const backOff = (failures: number) => Math.min(3_600_000, 5000 * 2 ** failures);

/** The first of some times, or 0 for never. */
export const earliest = (times: number[]) => (times.length ? Math.min(...times) : 0);

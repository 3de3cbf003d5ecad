// Reactions and pings. They bypass the table's queue and its log, and have an allowance of their own.
import { SHARED_SCREEN, type SeatId } from '@riposte/engine';
import { signal as signalSchema, type Problem } from '@riposte/protocol';
import type { Services } from '../services.ts';
import type { LiveTable } from '../tables/live-table.ts';
import { mayLook, mayReceive } from '../tables/room.ts';

/** Returns why not, if it was not passed on. */
export function passSignal(
  { id, state, room }: LiveTable,
  seat: SeatId,
  input: unknown,
  { rates, tables }: Services,
): Problem | undefined {
  if (seat === SHARED_SCREEN || !mayLook(state, seat))
    return { code: 'forbidden', message: 'Only someone with a seat can do that.' };
  const over = rates.trySpend('signalsPerTenSeconds', `${id} ${seat}`);
  if (over) return { code: 'limit', message: over.message };
  const signal = signalSchema.safeParse(input).data;
  if (!signal) return { code: 'malformed', message: 'That is neither a reaction nor a ping.' };
  // Whoever paused should not be met with laughter.
  if (state.campaign.paused) return { code: 'expired', message: 'The table is paused.' };
  if (!mayReceive(state, seat, signal))
    return { code: 'expired', message: 'That picture is not on the table.' };
  room.signal(state, seat, signal);
  if (tables.peers.hold(id)) tables.peers.passOn(id, seat, signal);
}

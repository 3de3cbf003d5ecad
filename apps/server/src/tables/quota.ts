import type { Command, SeatId, State } from '@riposte/engine';
import { sizeInWords, WIRE_LIMITS } from '@riposte/protocol';
import { STORAGE_FULL, type Usage } from '../storage/usage.ts';

const BYTES_BETWEEN_COUNTS = 512 * 1024;
/** A table can be stopped and cleared of a nuisance however full it is. */
const ALWAYS_STORED = ['pause', 'resume', 'removeSeat', 'takeBackMessage'];
/** No row may say who sent these. Nobody can send many without the narrator's help. */
const ANONYMOUS = ['pause', 'addTopic'];

const PRACTICE_FULL = 'This practice table is full. Start another from the home page.';
const SEAT_FULL = `Your seat has added its ${sizeInWords(WIRE_LIMITS.seatBytes)} to this campaign. Export what you want to keep, and ask the narrator to hand the seat to a new device.`;
const PLAYERS_FULL = `The players have added their ${sizeInWords(WIRE_LIMITS.playersBytes)} to this campaign. The narrator can duplicate it to make room.`;

/** Why a player may add no more, given what each seat has been charged. */
export function playerObjection(charges: Map<SeatId, number>, seat: SeatId): string | undefined {
  if ((charges.get(seat) ?? 0) >= WIRE_LIMITS.seatBytes) return SEAT_FULL;
  let all = 0;
  for (const bytes of charges.values()) all += bytes;
  if (all >= WIRE_LIMITS.playersBytes) return PLAYERS_FULL;
}

/** Whether one table has room for a move. A player's moves are charged to their seat, and the rest to the narrator. */
export class Quota {
  private stored = { bytes: 0, isFull: false };
  private charges = new Map<SeatId, number>();
  private hasCounted = false;
  /** Stored by this process since the last count. */
  private fresh = { bytes: 0, charges: new Map<SeatId, number>() };

  constructor(
    private readonly id: string,
    private readonly usage: Usage,
  ) {}

  get needsCount(): boolean {
    return !this.hasCounted || this.fresh.bytes >= BYTES_BETWEEN_COUNTS;
  }

  get hasUncounted(): boolean {
    return this.fresh.bytes > 0;
  }

  /** Why there is no room, as of the last count. */
  objection({ campaign }: State, { type }: Command, actor: SeatId): string | undefined {
    if (campaign.practice)
      return this.stored.bytes >= WIRE_LIMITS.practiceBytes ? PRACTICE_FULL : undefined;
    if (ALWAYS_STORED.includes(type)) return;
    if (this.stored.isFull) return STORAGE_FULL;
    if (actor === campaign.narrator || !campaign.seats[actor] || ANONYMOUS.includes(type)) return;
    return playerObjection(this.charges, actor);
  }

  /** `state` is from before the move. */
  note({ campaign }: State, command: Command, actor: SeatId | null, bytes: number): void {
    const { charges } = this.fresh;
    // The server sends a merger, which stores a player's notes again.
    const seat = command.type === 'mergeSeats' ? (command as Command & { to: SeatId }).to : actor;
    this.fresh.bytes += bytes;
    if (
      seat &&
      seat !== campaign.narrator &&
      campaign.seats[seat] &&
      !ANONYMOUS.includes(command.type)
    )
      charges.set(seat, (charges.get(seat) ?? 0) + bytes);
  }

  /** Writes down what is fresh, and reads what all the processes have come to. */
  async count(seq: number): Promise<void> {
    const { id, usage, fresh } = this;
    this.fresh = { bytes: 0, charges: new Map() };
    this.hasCounted = true;
    await usage.charge(id, fresh.charges);
    await usage.measure(id, seq);
    [this.stored, this.charges] = [await usage.at(id), await usage.chargesAt(id)];
  }
}

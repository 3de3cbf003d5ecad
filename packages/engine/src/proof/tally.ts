import type { Commit, DiceDrawn, SeatId } from '#kernel';
import type { CampaignEvent } from '../campaign/events.ts';

/** How often each face of one kind of die has come up for one person. */
export interface FaceCount {
  name: string;
  sides: number;
  /** From real dice (G8), and not the server's. */
  entered: boolean;
  counts: number[];
}

const CHARTED = new Set([2, 3, 4, 6, 8, 10, 12, 20, 100]);

/** Counts the faces of open rolls. Lots are nobody's, and hidden rolls stay hidden. */
export class Tally {
  private readonly names = new Map<SeatId, string>();
  private readonly handedTo = new Map<SeatId, SeatId>();
  private readonly rows = new Map<string, Omit<FaceCount, 'name'> & { seat: SeatId }>();

  read({ events }: Commit): void {
    for (const [, anyEvent] of events) {
      const event = anyEvent as CampaignEvent | DiceDrawn;
      if (event.type === 'diceDrawn') this.count(event);
      if (event.type === 'seatRemoved') this.names.set(event.seat, event.name);
      if (event.type === 'seatHandedBack') {
        for (const [seat, heir] of this.handedTo)
          if (heir === event.from) this.handedTo.set(seat, event.to);
        this.handedTo.set(event.from, event.to);
      }
    }
  }

  /** By today's names. A seat that was handed back brings its dice along. */
  counts(seats: Record<SeatId, { name: string }>): FaceCount[] {
    const merged = new Map<string, FaceCount>();
    for (const { seat: rolledBy, sides, entered, counts } of this.rows.values()) {
      const seat = this.handedTo.get(rolledBy) ?? rolledBy;
      const name = seats[seat]?.name ?? this.names.get(seat) ?? 'Someone who left';
      const key = `${sides} ${entered} ${name}`;
      const earlier = merged.get(key)?.counts ?? [];
      const sums = counts.map((count, face) => count + (earlier[face] ?? 0));
      merged.set(key, { name, sides, entered, counts: sums });
    }
    return [...merged.values()];
  }

  private count({ dice, faces, whose = [], enteredFor }: DiceDrawn): void {
    const entered = enteredFor !== undefined;
    let start = 0;
    for (const [seat, length] of whose) {
      dice.slice(start, start + length).forEach((sides, index) => {
        const face = faces[start + index] ?? 0;
        if (!CHARTED.has(sides) || face < 1 || face > sides) return;
        const key = `${seat} ${sides} ${entered}`;
        const row = this.rows.get(key) ?? { seat, sides, entered, counts: Array(sides).fill(0) };
        row.counts[face - 1] += 1;
        this.rows.set(key, row);
      });
      start += length;
    }
  }
}

import type { Campaign, CharacterId, Command, SeatId } from '#kernel';

/** A table that plays by post. A move is made by default once it has waited `hours`. */
export interface Post {
  hours: number;
}

/** A move that is left in advance, as its command without a prompt. */
export interface Plan {
  fight: string;
  move: Command;
}

/** A character's next move. `lapsed` says why the last plan could not be carried out. */
export interface Planned {
  plan?: Plan;
  lapsed?: string;
}

declare module '../kernel/state.ts' {
  interface Campaign {
    post?: Post | null;
    /** The players at a live table who are looking away. */
    away?: SeatId[];
  }
  interface Documents {
    /** Each is in the system's own shape. */
    orders?: Record<CharacterId, object>;
    plans?: Record<CharacterId, Planned>;
  }
}

export const MOST_HOURS = 168;

export const isAway = ({ post, away }: Campaign, seat: SeatId) =>
  Boolean(post ?? away?.includes(seat));

export const isAnyoneAway = ({ post, away }: Campaign) => Boolean(post ?? away?.length);

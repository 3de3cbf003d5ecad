import type { Campaign, CharacterId, Command, SeatId, View } from '#kernel';

/** A table that plays by post. A move is made by default once it has waited `hours`. */
export interface Post {
  hours: number;
}

/** A move that is left in advance, as its command without a prompt. */
export interface Plan {
  fight: string;
  move: Command;
}

/** What a player has said that one character should do in their absence. */
export interface Instructions {
  /** The system's own fields. */
  orders?: object;
  plan?: Plan;
  /** Why the latest plan could not be carried out. */
  lapsed?: string;
}

declare module '../kernel/state.ts' {
  interface Campaign {
    post?: Post | null;
    /** The players at a live table who are looking away. */
    away?: SeatId[];
    /** The prompts that the latest undo brought back. They wait for a person, or the same move would come again. */
    held?: string[];
  }
  interface Documents {
    instructions?: Record<CharacterId, Instructions>;
  }
}

export const MOST_HOURS = 168;

export const isAway = ({ post, away }: Campaign, seat: SeatId) =>
  Boolean(post ?? away?.includes(seat));

export const isAnyoneAway = ({ post, away }: Campaign) => Boolean(post ?? away?.length);

export const instructionsOf = (
  { documents }: Pick<View, 'documents'>,
  seat: SeatId,
  character: CharacterId,
): Instructions => documents[seat]?.instructions?.[character] ?? {};

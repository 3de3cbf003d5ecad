import type { CharacterId } from '#kernel';

/** How a character meets an action: with their best defence, with a blow of their own, or not at all. */
export const DEFENCES = ['defend', 'strike', 'none'] as const;

/** C31: what a character does between their turns, while their player is away. */
export interface Orders {
  defence: (typeof DEFENCES)[number];
  protect: CharacterId[];
  /** The most that one bid may be. */
  most: number;
}

/** A blow that wins foils the attack too, so striking back wins more fights than parrying. */
export const USUAL_ORDERS: Orders = { defence: 'strike', protect: [], most: 3 };

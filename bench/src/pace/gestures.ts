/** The taps that each decision takes on the screen. `e2e/taps.spec.ts` holds these to the screen. */
export const TAPS = {
  letItHappen: 1,
  notThisRound: 1,
  /** Of the target, with one of the moves that the window shows. */
  defend: 1,
  /** Interrupt, and then a move. */
  stepIn: 2,
  /** Who interrupts, Interrupt, and then a move. */
  stepInWithAnother: 3,
  /** A move, and then its target. */
  moveAndTarget: 2,
  /** The narrator taps a target for a foe's usual move. Like foes follow for nothing. */
  usualMove: 1,
  /** A number, and then Seal. */
  playersBid: 2,
  narratorsBid: 1,
};

export type Gesture = keyof typeof TAPS;

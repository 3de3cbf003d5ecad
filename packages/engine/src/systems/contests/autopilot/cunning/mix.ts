// How often a cunning bidder makes each bid.
import { known, mapped } from '#kernel';
import type { BidGame } from './bid-game.ts';
import { guessAt } from './habits.ts';
import { bestMix } from './matrix-game.ts';
import { dot, numbersOf } from './network.ts';

/** A party's last point must gain it so much, or a side in a bad way would rout itself over nothing. */
const LAST_POINT = 0.01;
/** More than any bid can gain. */
const NEVER = 2;

/**
 * An equilibrium gives nothing away, but it also lets a rival of fixed habits draw level.
 * So it plays the best mix against a rival who keeps to a habit as far as `trust` goes,
 * and otherwise makes the very reply that would punish that mix.
 */
export function mixOf(game: BidGame): number[] {
  const { own, chances } = game;
  const guess = guessAt(game);
  const lastPoint = game.isPlain ? LAST_POINT : NEVER;
  const trust = guess?.trust ?? 0;
  return bestMix(
    mapped(chances, (row, at) => {
      const sure =
        (guess ? trust * dot(row, guess.mix) : 0) -
        (known(own.bids[at]) > own.spare ? lastPoint : 0);
      return numbersOf(row, (chance) => sure + (1 - trust) * chance);
    }),
  );
}

// One sealed bid as a game that both sides pay to play.

/**
 * What each bid from 0 up would cost a bidder, where winning is worth 1.
 * It rises, and stops at the last bid that they can afford and that is worth making.
 */
export type Costs = number[];

/**
 * The share of the time to make each bid, from 0 up, in the game's exact equilibrium.
 * `lead` is the highest opposing bid that a bid of 0 beats.
 *
 * The two sides' useful bids interleave like the rungs of a ladder. Each rung is bid just often
 * enough that climbing past it gains the rival what it costs them. What is left goes on the top
 * rung for the side that can climb higher, and on 0 for the other.
 */
export function mixedBid(lead: number, own: Costs, rival: Costs): number[] {
  const [mine, theirs] = [own.length - 1, rival.length - 1];
  if (theirs <= lead || mine < -lead) return [1];

  const isStronger = mine + lead >= theirs;
  const top = isStronger ? theirs - lead : mine;
  const mix = [isStronger && lead >= 0 ? (rival[lead + 1] ?? 0) : 0];
  let left = 1 - (mix[0] ?? 0);
  for (let bid = 1; bid <= top; bid++) {
    const beaten = bid + lead;
    const share = beaten < 0 ? 0 : (rival[beaten + 1] ?? 0) - (rival[beaten] ?? 0);
    mix.push(share);
    left -= share;
  }
  const rest = isStronger ? top : 0;
  mix[rest] = (mix[rest] ?? 0) + left;
  return mix;
}

// One sealed bid as a zero-sum game: the contest is worth so much energy to each side, and both pay.

export interface Bidder {
  /** The most that they would bid. */
  most: number;
  /** What winning is worth to them, in energy. */
  worth: number;
}

const ITERATIONS = 60;

/** Regret matching+, with later play counting for more. */
class Learner {
  readonly bids: { share: number; average: number; gain: number; regret: number }[] = [];
  private readonly worth: number;

  constructor({ most, worth }: Bidder) {
    const share = 1 / (most + 1);
    while (this.bids.length <= most) this.bids.push({ share, average: 0, gain: 0, regret: 0 });
    this.worth = worth;
  }

  /** A bid beats every opposing bid up to `lead` more than itself. */
  learn(rival: Learner, lead: number, weight: number): void {
    let amount = 0;
    let beaten = 0;
    let wins = 0;
    let expected = 0;
    for (const bid of this.bids) {
      while (beaten <= amount + lead && beaten < rival.bids.length)
        wins += rival.bids[beaten++]?.share ?? 0;
      bid.gain = wins - amount++ / this.worth;
      expected += bid.share * bid.gain;
    }
    let regrets = 0;
    for (const bid of this.bids)
      regrets += bid.regret = Math.max(0, bid.regret + bid.gain - expected);
    for (const bid of this.bids) {
      if (regrets > 0) bid.share = bid.regret / regrets;
      bid.average += bid.share * weight;
    }
  }
}

const solved = new Map<number, number[]>();
const MOST_SOLVED = 50_000;

/**
 * The share of the time to make each bid, so that no reply does much better than another.
 * `lead` is the highest opposing bid that a bid of 0 beats. Every number is whole, and under 64.
 */
export function mixedBid(lead: number, own: Bidder, rival: Bidder): number[] {
  const key = (((lead * 64 + own.most) * 64 + own.worth) * 64 + rival.most) * 64 + rival.worth;
  const remembered = solved.get(key);
  if (remembered) return remembered;

  const [mine, theirs] = [new Learner(own), new Learner(rival)];
  for (let round = 1; round <= ITERATIONS; round++) {
    const weight = (2 * round) / (ITERATIONS * (ITERATIONS + 1));
    mine.learn(theirs, lead, weight);
    theirs.learn(mine, -lead - 1, weight);
  }
  const mix = mine.bids.map(({ average }) => average);
  if (solved.size >= MOST_SOLVED) solved.clear();
  solved.set(key, mix);
  return mix;
}

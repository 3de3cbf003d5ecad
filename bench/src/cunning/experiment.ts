// A cunning bid is drawn by chance, so each one is an experiment: did those who happened to draw
// such a bid go on to win more often?
import type { Random } from '../../../packages/engine/src/dice/random.ts';
import { known } from '../../../packages/engine/src/kernel/refusal.ts';
import { drawFrom } from '../../../packages/engine/src/systems/contests/autopilot/bidding.ts';
import {
  readingOf,
  SITUATIONS,
  type Reading,
  type Situation,
} from '../../../packages/engine/src/systems/contests/autopilot/cunning/reading.ts';
import { partyOf } from '../../../packages/engine/src/systems/contests/fight/queries.ts';
import {
  match,
  type Bidding,
} from '../../../packages/engine/src/systems/contests/testing/mirror.ts';
import { Regression } from './regression.ts';
import type { Bout } from './sparring.ts';

const FIGHTS_PER_BOUT = 30;

export const bySituation = <Value>(valueOf: (situation: Situation) => Value) =>
  Object.fromEntries(SITUATIONS.map((one) => [one, valueOf(one)])) as Record<Situation, Value>;

export interface Learner {
  mixOf(reading: Reading): number[];
  /** What sets the drawn bid apart. `luck` is 1 for that bid and 0 for the others, less each one's share. */
  traitsOf(reading: Reading, luck: number[]): number[];
}

export class Experiment {
  private readonly findings = bySituation(() => new Regression());
  private draws: { situation: Situation; traits: number[]; isFirstSide: boolean }[] = [];

  constructor(private readonly learner: Learner) {}

  private readonly bidding: Bidding = (play, { role, character }, random) => {
    const reading = readingOf(play, role);
    const mix = this.learner.mixOf(reading);
    const drawn = drawFrom(mix, random);
    if (mix.length > 1)
      this.draws.push({
        situation: reading.situation,
        traits: this.learner.traitsOf(
          reading,
          mix.map((share, bid) => Number(bid === drawn) - share),
        ),
        isFirstSide: partyOf(known(play.fight), character) === 'p1',
      });
    return drawn;
  };

  /** Plays the learner against a rival, or else itself. Returns its share of the wins. */
  play({ sides, terms }: Bout, random: Random, rival = this.bidding): number {
    const simulation = match(sides, [this.bidding, rival], terms, random.between(1, 2 ** 30));
    let wins = 0;
    const fights = Array.from({ length: FIGHTS_PER_BOUT }, () => {
      this.draws = [];
      const before = wins;
      wins = Math.round(simulation.run(1).prevails * simulation.runs);
      return { draws: this.draws, won: wins - before };
    });

    const chance = simulation.prevails;
    const bids = fights.reduce((sum, { draws }) => sum + draws.length, 0) / fights.length;
    // About how far one contest moves the chance of winning. It must not depend on how a fight went.
    const sway =
      (2.5 * chance * (1 - chance)) / Math.sqrt(1 + (rival === this.bidding ? bids : 2 * bids));
    for (const { draws, won } of fights)
      for (const { situation, traits, isFirstSide } of draws)
        this.findings[situation].add(traits, sway, isFirstSide ? won - chance : chance - won);
    return chance;
  }

  /** What each trait gained, where winning one simple contest is worth about 1. */
  gains(situation: Situation): number[] {
    return this.findings[situation].solve();
  }
}

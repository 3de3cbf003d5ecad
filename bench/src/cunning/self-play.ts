// One round of the equilibrium against itself. Like an `Experiment`, it asks whether dear bids win
// more often than cheap ones. It needs far fewer fights, since a critic says who was winning at each bid.
import type { Random } from '../../../packages/engine/src/dice/random.ts';
import { known } from '../../../packages/engine/src/kernel/refusal.ts';
import { drawFrom } from '../../../packages/engine/src/systems/contests/autopilot/bidding.ts';
import {
  costsOf,
  dot,
  equilibriumOf,
  sharesOf,
  type Learned,
} from '../../../packages/engine/src/systems/contests/autopilot/cunning/mix.ts';
import {
  readingOf,
  SIGNS,
  type Reading,
  type Situation,
} from '../../../packages/engine/src/systems/contests/autopilot/cunning/reading.ts';
import {
  match,
  type Bidding,
} from '../../../packages/engine/src/systems/contests/testing/mirror.ts';
import { bySituation } from './experiment.ts';
import { Regression } from './regression.ts';
import type { Bout } from './sparring.ts';
import { traitsOf } from './worth.ts';

const FIGHTS_PER_BOUT = 15;
/** How much of a bid's credit comes from what followed the next contest, and not from the critic's word on it. */
const FORESIGHT = 0.85;
const CRITIC_STEP = 0.002;
const MEMBERS = SIGNS.indexOf('members');

/** A bidder's chance of winning the whole contest, by logistic regression. */
export class Critic {
  private readonly weights = bySituation(() => SIGNS.map(() => 0));

  chanceOf({ situation, own, rival }: Reading): number {
    const weights = this.weights[situation];
    return 1 / (1 + Math.exp(dot(rival.signs, weights) - dot(own.signs, weights)));
  }

  learn(reading: Reading, result: number): void {
    const { situation, own, rival } = reading;
    const step = CRITIC_STEP * (result - this.chanceOf(reading));
    this.weights[situation] = this.weights[situation].map(
      (weight, at) => weight + step * (known(own.signs[at]) - known(rival.signs[at])),
    );
  }
}

interface Draw {
  reading: Reading;
  /** The same for both bids of a simple contest. */
  step: number;
  luck?: number[];
}

export class SelfPlay {
  private readonly findings = bySituation(() => new Regression());

  constructor(
    private readonly learned: Learned,
    private readonly critic: Critic,
  ) {}

  /**
   * The first side favours dear bids by `tilt`, or cheap ones if that is negative. At the right
   * worth this gains it nothing, and it reaches the states that a miser or a spendthrift would.
   */
  play({ sides, terms }: Bout, tilt: number, random: Random): void {
    const draws: Draw[] = [];
    const bidding =
      (ownTilt: number, learns: boolean): Bidding =>
      (play, { role }, dice) => {
        const reading = readingOf(play, role);
        const weights = this.learned[reading.situation];
        const costs = costsOf(reading.own, weights);
        const mix = sharesOf(
          equilibriumOf(reading, weights).map(
            (share, bid) => share * Math.exp(ownTilt * known(costs[bid])),
          ),
        );
        const drawn = drawFrom(mix, dice);
        const luck = mix.map((share, bid) => Number(bid === drawn) - share);
        draws.push({ reading, step: play.steps, ...(learns && mix.length > 1 && { luck }) });
        return drawn;
      };
    // Only a bid made against the equilibrium says anything about it.
    const biddings: [Bidding, Bidding] = [bidding(tilt, true), bidding(0, !tilt)];
    const simulation = match(sides, biddings, terms, random.between(1, 2 ** 30));
    for (let [fight, wins] = [0, 0]; fight < FIGHTS_PER_BOUT; fight++) {
      const before = wins;
      wins = Math.round(simulation.run(1).prevails * simulation.runs);
      this.credit(draws.splice(0), wins - before);
    }
  }

  /** From the last bid back. `won` is the first side's. */
  private credit(draws: Draw[], won: number): void {
    let ahead = won;
    for (let at = draws.length - 1; at >= 0; at--) {
      const { reading, step, luck } = known(draws[at]);
      const { situation, own } = reading;
      const forOwn = (share: number) => (own.party === 'p1' ? share : 1 - share);
      const chance = this.critic.chanceOf(reading);
      if (luck) {
        const doubt = chance * (1 - chance);
        // About how far one simple contest moves the chance. Bids in a foregone fight say less, but with less noise.
        const sway = 1.5 * doubt * Math.exp(-known(own.signs[MEMBERS]) / 2);
        const noise = Math.sqrt(doubt + 0.02);
        const traits = traitsOf(reading, luck, this.learned[situation]);
        this.findings[situation].add(traits, sway / noise, (forOwn(ahead) - chance) / noise);
      }
      if (draws[at - 1]?.step === step) continue;
      this.critic.learn(reading, forOwn(won));
      ahead = FORESIGHT * ahead + (1 - FORESIGHT) * forOwn(chance);
    }
  }

  gains(situation: Situation): number[] {
    return this.findings[situation].solve();
  }
}

// The rival that cunning has most to fear: one who knows the exact chance of each of its bids.
import { SeededRandom } from '../../../packages/engine/src/dice/seeded-random.ts';
import {
  costsOf,
  LEARNED,
  mixOf,
  sharesOf,
  type Learned,
  type Weights,
} from '../../../packages/engine/src/systems/contests/autopilot/cunning/mix.ts';
import {
  readingOf,
  type Reading,
} from '../../../packages/engine/src/systems/contests/autopilot/cunning/reading.ts';
import {
  cunning,
  mirrorFights,
  type Bidding,
  type Sheet,
} from '../../../packages/engine/src/systems/contests/testing/mirror.ts';
import { learnWorth } from './worth.ts';

/** Each bid's chance of winning against cunning, less its cost. */
function gainsOf(reading: Reading, weights: Weights, target: Learned): number[] {
  const { situation, lead, own, rival } = reading;
  const mix = mixOf({ situation, lead: -lead - 1, own: rival, rival: own }, target[situation]);
  let [wins, beaten] = [0, 0];
  return costsOf(own, weights).map((cost, bid) => {
    while (beaten <= bid + lead && beaten < mix.length) wins += mix[beaten++] ?? 0;
    return wins - cost;
  });
}

export const bestReply =
  (prices: Learned, target: Learned): Bidding =>
  (play, { role }) => {
    const reading = readingOf(play, role);
    const gains = gainsOf(reading, prices[reading.situation], target);
    return gains.indexOf(Math.max(...gains));
  };

const ROUNDS = 5;
const BOUTS = 60;
const TRIAL_FIGHTS = 1000;
/** While it learns, it also tries bids that gain about this much less than the best. */
const CURIOSITY = 0.1;

/** Learns its own value of energy against cunning, with this very party, and keeps whichever value does best. */
export function searchBestReply(party: Sheet[], seed: number): Bidding {
  const random = new SeededRandom(seed);
  const own = learnWorth(
    LEARNED,
    ROUNDS,
    (reading, weights) =>
      sharesOf(gainsOf(reading, weights, LEARNED).map((gain) => Math.exp(gain / CURIOSITY))),
    (experiment) => {
      for (let bout = 0; bout < BOUTS; bout++)
        experiment.play({ sides: [party, party], terms: { kind: 'fight' } }, random, cunning);
    },
  );
  return [own, LEARNED]
    .map((prices) => bestReply(prices, LEARNED))
    .map((bidding) => ({ bidding, leaves: mirrorFights(party, bidding, TRIAL_FIGHTS, { seed }) }))
    .reduce((best, next) => (next.leaves < best.leaves ? next : best)).bidding;
}

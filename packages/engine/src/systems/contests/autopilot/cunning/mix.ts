// How often a cunning bidder makes each bid. `npm run learn --prefix bench` rebuilds the weights.
import { mixedBid, type Costs } from './bid-game.ts';
import { guessAt } from './habits.ts';
import type { Bidder, Reading, Situation } from './reading.ts';
import learned from './weights.json' with { type: 'json' };

export interface Weights {
  /** For each sign: their sum is the logarithm of what winning is worth, in energy. */
  worth: number[];
  /** For each bend: how much dearer the later points of a bid are. */
  bend: number[];
}
export type Learned = Record<Situation, Weights>;
export const LEARNED: Learned = learned;

export function dot(values: number[], weights: number[] = []): number {
  let sum = 0;
  for (let at = 0; at < weights.length; at++) sum += (values[at] ?? 0) * (weights[at] ?? 0);
  return sum;
}

/** Scales them, in place, to add up to 1. */
export function sharesOf(amounts: number[]): number[] {
  let total = 0;
  for (const amount of amounts) total += amount;
  for (let at = 0; at < amounts.length; at++) amounts[at] = (amounts[at] ?? 0) / total;
  return amounts;
}

export const bendsOf = (energy: number) => [1, Math.log(energy / 8)];

/** A point costs more the larger the share of the bidder's energy that goes with it. */
export function costsOf({ energy, most, signs }: Bidder, { worth, bend }: Weights): Costs {
  const costs = [0];
  if (!most) return costs;
  const steepness = Math.max(0, dot(bendsOf(energy), bend));
  const growth = Math.exp(steepness / energy);
  let price = Math.exp(-dot(signs, worth) - steepness / 2);
  for (let bid = 1; bid <= most && bid * (price *= growth) <= 1; bid++) costs.push(bid * price);
  return costs;
}

export const equilibriumOf = ({ lead, own, rival }: Reading, weights: Weights) =>
  mixedBid(lead, costsOf(own, weights), costsOf(rival, weights));

/**
 * An equilibrium gives nothing away, but it also lets a rival of fixed habits draw level.
 * So, as far as their bids have shown a habit, the mix turns to the bid that punishes it.
 */
export function mixOf(reading: Reading, weights = LEARNED[reading.situation]): number[] {
  const { lead, own, rival } = reading;
  const costs = costsOf(own, weights);
  const mix = mixedBid(lead, costs, costsOf(rival, weights));
  const guess = guessAt(reading);
  if (!guess) return mix;

  let [answer, most, wins, beaten] = [0, -1, 0, 0];
  for (let bid = 0; bid < costs.length; bid++) {
    while (beaten <= bid + lead && beaten < guess.mix.length) wins += guess.mix[beaten++] ?? 0;
    const gain = wins - (costs[bid] ?? 0);
    if (gain <= most) continue;
    answer = bid;
    most = gain;
  }
  for (let bid = 0; bid < mix.length || bid <= answer; bid++)
    mix[bid] = (1 - guess.trust) * (mix[bid] ?? 0) + (bid === answer ? guess.trust : 0);
  return mix;
}

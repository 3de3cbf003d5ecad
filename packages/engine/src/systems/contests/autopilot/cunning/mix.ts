// How often a cunning bidder makes each bid. `npm run learn --prefix bench` rebuilds the weights.
import { mixedBid, type Costs } from './bid-game.ts';
import { tellsOf, type Bidder, type Reading, type Situation } from './reading.ts';
import learned from './weights.json' with { type: 'json' };

export interface Weights {
  /** For each sign: their sum is the logarithm of what winning is worth, in energy. */
  worth: number[];
  /** For each bend: how much dearer the later points of a bid are. */
  bend: number[];
  /** For each rung and tell: how far to lean from the equilibrium towards that rung. */
  lean: number[][];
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

/** From ahead: 0 to 4, and more. From behind: a pass, just enough, 1 to 3 over, and more. */
export const RUNGS = 12;
export const rungOf = (bid: number, lead: number) =>
  lead >= 0 ? Math.min(5, bid) : 6 + Math.min(5, Math.max(0, bid + lead + 1));

/**
 * An equilibrium cannot be beaten, but it also lets a rival of fixed habits draw level.
 * So the mix leans a little towards the bids that punish those.
 */
export function mixOf(reading: Reading, weights = LEARNED[reading.situation]): number[] {
  const mix = equilibriumOf(reading, weights);
  if (mix.length === 1) return mix;
  const tells = tellsOf(reading);
  let [rung, lean] = [-1, 1];
  for (let bid = 0; bid < mix.length; bid++) {
    const share = mix[bid];
    if (!share) continue;
    const next = rungOf(bid, reading.lead);
    if (next !== rung) lean = Math.exp(dot(tells, weights.lean[(rung = next)]));
    mix[bid] = share * lean;
  }
  return sharesOf(mix);
}

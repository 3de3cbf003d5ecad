// What the bids leave. The network does not see the two bidders' energy. It gives a weight for
// each of these terms instead, so that one pass through it serves every pair of bids.
// Changing any means training again.
import { breakingOdds, reservesOf } from '../morale.ts';
import { cloutOf } from '../tactics.ts';
import type { Fighter } from './aftermath.ts';
import { energyLeft, type Outlook, type Side } from './outlook.ts';
import { clamp, ln } from './signs.ts';

/** One side, once its bid is paid. */
export interface Purse {
  terms: number[];
  /** Their sum, once they are weighed. */
  worth: number;
  isSpent: boolean;
  /** The bidder's energy, as a logarithm. */
  level: number;
  /** The bidder's, or NaN if they have fallen. */
  clout: number;
  /** What the side can take times what it can deal, and the odds at which it would give up (C30). */
  might: number;
  breaksAt: number;
}

/**
 * Who would take on whom, between a bidder and the other rivals. The chance jumps where
 * that turns, so each comes both as a step and as a slope.
 */
function edgesOf(bidder: Fighter | undefined, left: number, rival: Side) {
  const edges = {
    first: 0,
    firstSlope: 0,
    rest: 0,
    restSlope: 0,
    next: 0,
    nextSlope: 0,
    rivals: 0,
  };
  if (!bidder) return edges;
  for (const other of rival.members) {
    if (other === rival.bidder) continue;
    const theirs = energyLeft(other);
    const edge = cloutOf(bidder.strength, left) - cloutOf(other.strength, theirs);
    if (edges.rivals++) {
      edges.rest += Math.sign(edge);
      edges.restSlope += clamp(edge / 1.5);
    } else {
      edges.first = Math.sign(edge);
      edges.firstSlope = clamp(edge / 1.5);
    }
    // These two bid next, where a point of energy is as good as one of strength.
    if (bidder.place !== 1 || other.place !== 2) continue;
    const gap = left + bidder.strength - theirs - other.strength;
    edges.next = clamp(gap / 3);
    edges.nextSlope = clamp(gap / 7);
  }
  return edges;
}

export function purseOf({ round, armed }: Outlook, own: Side, rival: Side, bid: number): Purse {
  const { bidder } = own;
  const left = bidder ? energyLeft(bidder, bid) : 0;
  const reserves = own.reserves + reservesOf(0, left);
  const breaksAt = armed && own.hasMorale ? breakingOdds(round, reserves, own.whole) : 0;
  const level = bidder ? ln(left) - 1.5 : 0;
  const isSpent = !left && !own.backing;
  const edges = edgesOf(bidder, left, rival);
  const others = Math.max(1, edges.rivals - 1);
  return {
    terms: [
      level,
      bidder ? Math.min(4, left / 5 - 1) : 0,
      bidder ? Math.min(0, left / 4 - 1) : 0,
      bidder && !left ? -0.5 : 0,
      left === 1 ? -0.5 : 0,
      isSpent ? -2 : 0,
      // Pressure then falls on a teammate.
      bidder?.due && bid === bidder.energy ? -0.5 : 0,
      edges.first / 4,
      edges.firstSlope / 2,
      edges.rest / others / 4,
      edges.restSlope / others / 2,
      edges.next / 2,
      edges.nextSlope,
      breaksAt ? -0.5 : 0,
    ],
    worth: -0,
    isSpent,
    level,
    clout: bidder ? cloutOf(bidder.strength, left) : NaN,
    might: armed ? reserves * own.deals : left + own.backing,
    breaksAt,
  };
}

/** Those that depend on both bids. */
export function sharedTerms(one: Purse, other: Purse): number[] {
  const edge = one.clout - other.clout || 0;
  const gap = (one.might - other.might) / (one.might + other.might) || 0;
  return [
    1,
    (one.level * other.level) / 2,
    Math.sign(edge) / 4,
    clamp(edge) / 2,
    clamp(edge / 2.5),
    Math.sign(gap) / 4,
    2 * gap,
    clamp(8 * gap) / 2,
    one.breaksAt && one.might <= one.breaksAt * other.might ? -1 : 0,
    other.breaksAt && other.might <= other.breaksAt * one.might ? 1 : 0,
    one.isSpent && other.isSpent ? 2 : 0,
    Math.abs(clamp(4 * gap)) / 2,
  ];
}

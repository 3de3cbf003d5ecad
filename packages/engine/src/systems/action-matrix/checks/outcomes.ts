// How a roll is read (M6 to M9), and the exact odds of each reading.
import { chanceOfPair, chanceThat, highestOf, lowerOfTwo } from '#dice';

export const OUTCOMES = ['failure', 'mixed', 'success', 'boon'] as const;
export type Outcome = (typeof OUTCOMES)[number];
export type Odds = Record<Outcome, number>;

export const THRESHOLD = 4;
export const BOON_MARGIN = 4;

export const succeeds = (outcome: Outcome) => outcome === 'success' || outcome === 'boon';
export const betterOf = (a: Outcome, b: Outcome) =>
  OUTCOMES.indexOf(a) > OUTCOMES.indexOf(b) ? a : b;

export function outcomeOf(score: number, threshold: number): Outcome {
  if (score >= threshold) return score >= threshold + BOON_MARGIN ? 'boon' : 'success';
  return score === 1 ? 'failure' : 'mixed';
}

/** From the side that began it. */
export function opposedOutcome(score: number, against: number): Outcome {
  if (score > against) return score >= against + BOON_MARGIN ? 'boon' : 'success';
  return score === against ? 'mixed' : 'failure';
}

/** The highest die of a pool. At disadvantage there are two pools, and the lower counts. */
export const scoreOf = (pools: number[][]) =>
  pools.reduce(
    (lowest, faces) =>
      Math.min(
        lowest,
        faces.reduce((a, b) => Math.max(a, b)),
      ),
    Infinity,
  );

export interface Prospect {
  pool: number[];
  disadvantage: boolean;
}

const scores = ({ pool, disadvantage }: Prospect) =>
  disadvantage ? lowerOfTwo(highestOf(pool)) : highestOf(pool);

const forEachOutcome = (chanceOf: (outcome: Outcome) => number) =>
  Object.fromEntries(OUTCOMES.map((outcome) => [outcome, chanceOf(outcome)])) as Odds;

export function checkOdds(prospect: Prospect, threshold = THRESHOLD): Odds {
  const roll = scores(prospect);
  return forEachOutcome((outcome) =>
    chanceThat(roll, (score) => outcomeOf(score, threshold) === outcome),
  );
}

export function opposedOdds(actor: Prospect, opponent: Prospect): Odds {
  const [first, second] = [scores(actor), scores(opponent)];
  return forEachOutcome((outcome) =>
    chanceOfPair(first, second, (a, b) => opposedOutcome(a, b) === outcome),
  );
}

export const successChance = ({ success, boon }: Odds) => success + boon;

const chances = new Map<number, number>();

/** At the usual threshold. Forecasts and grids ask about the same few pools again and again. */
export function chanceOfSuccess(prospect: Prospect): number {
  const key = prospect.pool.reduce((key, sides) => key * 21 + sides, prospect.disadvantage ? 2 : 1);
  const chance = chances.get(key) ?? successChance(checkOdds(prospect));
  chances.set(key, chance);
  return chance;
}

/** What a player can make of a mixed result (M7). */
export const MIXED_RESULTS = {
  partway: 'Partway there',
  cost: 'Success at a cost',
  betterPlaced: 'Better placed',
  somethingElse: 'Something else instead',
};
export type MixedResult = keyof typeof MIXED_RESULTS;

// How cunning bids fare against every other way of bidding. The dice are seeded, so the figures repeat.
import { intervalOf } from '../../../packages/engine/src/forecast/simulation.ts';
import {
  mirrorFights,
  MIRRORS,
  RIVAL_BIDDING,
  type Bidding,
  type Sheet,
} from '../../../packages/engine/src/systems/contests/testing/mirror.ts';
import { searchBestReply } from '../cunning/best-reply.ts';

const FIGHTS = 2000;
/** Not the seed of the fights that judge what the search finds. */
const SEARCH_SEED = 100;

const sharesAgainst = (rivalFor: (party: Sheet[]) => Bidding) =>
  Object.values(MIRRORS).map((party) => mirrorFights(party, rivalFor(party), FIGHTS));

/** Cunning's share of the wins against each rival, for each size of party. */
export const cunningShares = () => ({
  fixed: Object.entries(RIVAL_BIDDING).map(([name, rival]) => ({
    name,
    shares: sharesAgainst(() => rival),
  })),
  bestReply: sharesAgainst((party) => searchBestReply(party, SEARCH_SEED)),
});

export function measureCunning() {
  const { fixed, bestReply } = cunningShares();
  const worst = Math.min(...fixed.flatMap(({ shares }) => shares));
  return {
    cunningWorstWinShare: worst,
    cunningWorstWinMargin: worst - intervalOf(worst, FIGHTS, 1.96)[0],
    cunningVsBestReplyWinShare: Math.min(...bestReply),
  };
}

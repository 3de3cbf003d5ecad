// T10: an adventure's lock, dog or wall is a hazard that only resists, until enough harm gets past it.
import type { ObstacleRank } from '#cast';

const HARM_LIMITS = { minion: 1, regular: 2, elite: 3, boss: 5 };
/** The lowest face of its d8 on which it holds. */
const HOLDS_FROM = { minion: 8, regular: 7, elite: 6, boss: 5 };

export const obstacle = (rank: ObstacleRank) => ({
  dice: { action: 8, approach: 8 },
  harmLimit: HARM_LIMITS[rank],
  rows: {
    action: [{ name: 'stand in the way', from: HOLDS_FROM[rank], to: 8, intent: 'defend' }],
    approach: [{ name: 'stubborn', from: HOLDS_FROM[rank], to: 8 }],
  },
});

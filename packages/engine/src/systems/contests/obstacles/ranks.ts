import type { ObstacleRank as Rank } from '#cast';
import type { Difficulty } from '../checks/dice.ts';

const DIFFICULTY_AT: Record<Rank, Difficulty> = {
  minion: 'easy',
  regular: 'normal',
  elite: 'hard',
  boss: 'hard',
};

export const obstacleOfRank = (rank: Rank) => ({ difficulty: DIFFICULTY_AT[rank] });

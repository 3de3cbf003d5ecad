import type { ObstacleRank as Rank } from '#cast';
import type { Character, Obstacle } from '../character/character.ts';
import type { Difficulty } from '../checks/dice.ts';

const DIFFICULTY_AT: Record<Rank, Difficulty> = {
  minion: 'easy',
  regular: 'normal',
  elite: 'hard',
  boss: 'hard',
};

export const obstacleOfRank = (rank: Rank) => ({ difficulty: DIFFICULTY_AT[rank] });

/** Every sheet stores these numbers. No rule reads an obstacle's, and no screen shows them. */
export const obstacleSheet = (
  { name, face }: Pick<Character, 'name' | 'face'>,
  { difficulty, ways }: Pick<Obstacle, 'difficulty' | 'ways'>,
): Omit<Character, 'id' | 'health' | 'conditions'> => ({
  name,
  face,
  role: 'hazard',
  attributes: { brawn: 1, agility: 1, wisdom: 1, charm: 1 },
  weapons: [],
  armour: 0,
  baseHealth: 1,
  baseEnergy: 1,
  obstacle: { difficulty, ways, overcome: false, tried: [] },
});

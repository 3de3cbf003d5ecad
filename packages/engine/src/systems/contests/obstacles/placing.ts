// Putting obstacles on the table, and in a contest (C26, C28).
import * as z from 'zod';
import { addCharacters, nameAndFace } from '#cast';
import { id, known, refuse } from '#kernel';
import type { Character, Obstacle } from '../character/character.ts';
import { command } from '../define-command.ts';
import { obstacleFields } from '../fields.ts';
import { contestInPlay } from '../fight/parties.ts';
import { runningContest } from '../fight/queries.ts';
import type { ContestsTable } from '../state.ts';
import { requireObstacle } from './attempts.ts';

/** Every sheet stores these numbers. No rule reads an obstacle's, and no screen shows them. */
const UNREAD = {
  attributes: { brawn: 1, agility: 1, wisdom: 1, charm: 1 },
  weapons: [],
  armour: 0,
  baseHealth: 1,
  baseEnergy: 1,
  health: 1,
  conditions: [],
};

/** It joins the running contest, if there is one. */
export function addObstacle(
  table: ContestsTable,
  {
    difficulty,
    ways,
    ...named
  }: Pick<Character, 'name' | 'face'> & Pick<Obstacle, 'difficulty' | 'ways'>,
): void {
  const obstacle = { difficulty, ways, overcome: false, tried: [] };
  const [added] = addCharacters(table, { ...named, ...UNREAD, role: 'hazard', obstacle });
  const { id: character, name } = known(added);
  if (runningContest(table.play))
    table.announce({ type: 'obstaclePlaced', character, name, isIn: true });
}

export const obstacleCommands = {
  addObstacle: command('narrator', { ...nameAndFace, ...obstacleFields }, addObstacle),

  /** Puts one in the running contest, or takes it out. */
  placeObstacle: command(
    'narrator',
    { obstacle: id, isIn: z.boolean() },
    (table, { obstacle, isIn }) => {
      const { name } = requireObstacle(table, obstacle);
      const contest = contestInPlay(table);
      if (contest.obstacles.includes(obstacle) === isIn)
        refuse(`${name} is ${isIn ? 'in' : 'out of'} the contest already.`, 'expired');
      table.announce({ type: 'obstaclePlaced', character: obstacle, name, isIn });
    },
  ),
};

// Which dice a roll has (M6). The phone shows the very pool that the server will roll.
import { known } from '#kernel';
import { isMarked, isQuick, type Character } from '../character/character.ts';
import {
  actionOf,
  approachOf,
  ATTACK,
  cellAt,
  SAVE_NAMES,
  SIZE,
  specialisationIn,
} from '../character/matrix.ts';
import type { Cell, Save } from '../character/matrix.ts';
import { cellName, type Names } from '../setup.ts';
import { chanceOfSuccess, checkOdds, opposedOdds, type Odds, type Prospect } from './outcomes.ts';

export type Test = { cell: Cell } | { save: Save };

export const STAR_DICE = { starPoints: 12, gold: 20 };
export type Point = keyof typeof STAR_DICE;
export const POINT_NAMES: Record<Point, string> = {
  starPoints: 'star point',
  gold: 'gold star point',
};
const BETTER_PLACED_DIE = 6;

/** What is being rolled, with whatever the narrator adds to it. */
export interface Terms {
  test: Test;
  bonus: number[];
  disadvantage: boolean;
}

/** What the player adds. */
export interface Extras {
  items: string[];
  point?: Point;
}

export const plainTerms = (test: Test): Terms => ({ test, bonus: [], disadvantage: false });
export const NO_EXTRAS: Extras = { items: [] };

export const cellOf = (test: Test) => ('cell' in test ? test.cell : undefined);
export const testName = (names: Names, test: Test) =>
  'cell' in test ? cellName(names, test.cell) : `${SAVE_NAMES[test.save]} save`;

function ratedDice({ ratings }: Character, test: Test): (number | undefined)[] {
  if (isQuick(ratings)) return [...ratings.dice];
  if ('save' in test) return [ratings.saves[test.save]];
  return [
    ratings.actions[actionOf(test.cell)],
    ratings.approaches[approachOf(test.cell)],
    specialisationIn(ratings, test.cell),
  ];
}

export const isRatedFor = ({ ratings }: Character, test: Test) =>
  !('save' in test) || isQuick(ratings) || ratings.saves[test.save] !== undefined;

export function prospectOf(character: Character, terms: Terms, extras = NO_EXTRAS): Prospect {
  const cell = cellOf(terms.test);
  const pool = ratedDice(character, terms.test);
  for (const { id, die } of character.kit) if (extras.items.includes(id)) pool.push(die);
  pool.push(...terms.bonus);
  if (cell !== undefined && character.betterPlaced) pool.push(BETTER_PLACED_DIE);
  if (extras.point) pool.push(STAR_DICE[extras.point]);
  return {
    pool: pool.filter((die) => die !== undefined),
    disadvantage: terms.disadvantage || (cell !== undefined && isMarked(character, cell)),
  };
}

/** The Attack cell with the best chance. A quick NPC's are all alike. */
export function bestAttack(character: Character): { cell: Cell } {
  let [best, most] = [{ cell: cellAt(ATTACK, 0) }, 0];
  for (let approach = 0; approach < SIZE && !isQuick(character.ratings); approach++) {
    const test = { cell: cellAt(ATTACK, approach) };
    const chance = chanceOfSuccess(prospectOf(character, plainTerms(test)));
    if (chance > most) [best, most] = [test, chance];
  }
  return best;
}

/** The odds for one of a roll's sides: alone against the threshold, or opposed by the other. */
export function oddsFor(prospects: Prospect[], index: number, threshold: number): Odds {
  const [own, other] = [known(prospects[index]), prospects[1 - index]];
  return other ? opposedOdds(own, other) : checkOdds(own, threshold);
}

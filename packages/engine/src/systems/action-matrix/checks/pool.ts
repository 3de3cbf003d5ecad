// Which dice a roll has (M6). The phone shows the very pool that the server will roll.
import { say } from '#kernel';
import { isMarked, isQuick, type Character } from '../character/character.ts';
import {
  actionOf,
  approachOf,
  cellAt,
  CELLS,
  SAVE_NAMES,
  specialisationIn,
} from '../character/matrix.ts';
import type { Cell, Matrix, Save } from '../character/matrix.ts';
import { attackRows, cellName, type Names } from '../setup.ts';
import { chanceOfSuccess, type Prospect } from './outcomes.ts';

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
  'cell' in test ? cellName(names, test.cell) : `${say(names, SAVE_NAMES[test.save])} save`;

/** It also serves a sheet that is half dealt. */
export const diceIn = (
  matrix: Pick<Matrix, 'specialisations'> &
    Record<'actions' | 'approaches', (number | undefined)[]>,
  cell: Cell,
) => [
  matrix.actions[actionOf(cell)],
  matrix.approaches[approachOf(cell)],
  specialisationIn(matrix, cell),
];

function ratedDice({ ratings }: Character, test: Test): (number | undefined)[] {
  if (isQuick(ratings)) return [...ratings.dice];
  return 'save' in test ? [ratings.saves[test.save]] : diceIn(ratings, test.cell);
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

/** The cell of some rows with the best chance, or with no rows the best of all. A quick NPC's are all alike. */
export function bestIn(rows: number[], character: Character): { cell: Cell } {
  let [best, most] = [{ cell: cellAt(rows[0] ?? 0, 0) }, 0];
  if (isQuick(character.ratings)) return best;
  for (const cell of CELLS) {
    if (rows.length && !rows.includes(actionOf(cell))) continue;
    const chance = chanceOfSuccess(prospectOf(character, plainTerms({ cell })));
    if (chance > most) [best, most] = [{ cell }, chance];
  }
  return best;
}

export const bestAttack = (names: Names, character: Character) =>
  bestIn(attackRows(names), character);

/** M21: the side of an NPC whose target saves. It comes declared, and is no check, so nothing is added or spent. */
export function blowOf(names: Names, attacker: Character) {
  const plain = attacker.betterPlaced ? { ...attacker, betterPlaced: false } : attacker;
  const test = bestAttack(names, plain);
  const { pool, disadvantage } = prospectOf(plain, plainTerms(test));
  const declared = { pool, disadvantage, items: [], lore: [], paid: [] };
  return { character: attacker.id, test, bonus: [], disadvantage: false, declared };
}

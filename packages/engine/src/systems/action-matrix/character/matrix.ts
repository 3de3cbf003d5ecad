// The grid of a character's ratings (M1 to M5). Places are numbered, since a table may rename them.
import { allDiffer, known } from '#kernel';

export const SIZE = 6;
export const DICE = [2, 4, 6, 8, 10, 12, 20] as const;

/** 0 to 35, row by row. */
export type Cell = number;
/** An action, 0 to 5, or an approach, 6 to 11. */
export type Quality = number;

export const CELLS: Cell[] = Array.from({ length: SIZE * SIZE }, (_, cell) => cell);
export const cellAt = (action: number, approach: number): Cell => action * SIZE + approach;
export const actionOf = (cell: Cell) => Math.floor(cell / SIZE);
export const approachOf = (cell: Cell) => cell % SIZE;
const qualitiesOf = (cell: Cell): Quality[] => [actionOf(cell), SIZE + approachOf(cell)];
export const isAction = (quality: Quality) => quality < SIZE;

export const SAVE_NAMES = {
  physical: 'Physical Resistance',
  mental: 'Mental Resistance',
  reflexes: 'Reflexes',
  awareness: 'Awareness',
  savoirFaire: 'Savoir-Faire',
  plot: 'Plot Relevance',
};
export type Save = keyof typeof SAVE_NAMES;
export const SAVES = Object.keys(SAVE_NAMES) as Save[];

export interface Star {
  quality: Quality;
  lore: string;
}

export interface Matrix {
  actions: number[];
  approaches: number[];
  specialisations: { cell: Cell; die: number }[];
  /** Only Plot Relevance may be missing. */
  saves: Partial<Record<Save, number>>;
  stars: Star[];
}

export const specialisationIn = (matrix: Pick<Matrix, 'specialisations'>, cell: Cell) =>
  matrix.specialisations.find((placed) => placed.cell === cell)?.die;

export const starsIn = ({ stars }: Matrix, cell: Cell) =>
  stars.filter(({ quality }) => qualitiesOf(cell).includes(quality));

export const STARS = 3;

/** M4: whether these could be, or grow into, a character's star qualities. */
export const mayAllBeStars = (qualities: Quality[]) =>
  qualities.length <= STARS &&
  allDiffer(qualities) &&
  qualities.filter(isAction).length < STARS &&
  qualities.filter((quality) => !isAction(quality)).length < STARS;

export const largestFirst = (dice: readonly number[]) => dice.toSorted((a, b) => b - a);

/** Where each copy of the array went, from its largest die to its smallest. It fits any array. */
export interface Deal {
  actions: number[];
  approaches: number[];
  cells: Cell[];
  saves: number[];
  stars: Star[];
}

export function dealt(array: readonly number[], deal: Deal): Matrix {
  const dice = largestFirst(array);
  const inOrder = (places: number[]) => dice.map((_, place) => known(dice[places.indexOf(place)]));
  return {
    actions: inOrder(deal.actions),
    approaches: inOrder(deal.approaches),
    specialisations: deal.cells.map((cell, rank) => ({ cell, die: known(dice[rank]) })),
    saves: Object.fromEntries(inOrder(deal.saves).map((die, place) => [SAVES[place], die])),
    stars: deal.stars,
  };
}

import { known, type Worded } from '#kernel';
import { actionOf, approachOf, SIZE, type Cell, type Quality } from './character/matrix.ts';

export const PARTS = ['skills', 'gear', 'spellcasting', 'spellcrafting'] as const;
export type Part = (typeof PARTS)[number];

export interface Names extends Worded {
  actions: string[];
  approaches: string[];
  /** The rows that attack, and that treat wounds. Read them through `attackRows` and `healingRows`. */
  attacks?: number[];
  heals?: number[];
}

export interface Setup extends Names, Record<Part, boolean> {
  array: number[];
  starPoints: number;
  gold: number;
  /** Switches M21 off. */
  gentleFights?: boolean;
}

/** The dice that a new character places, for three levels of power (M2). */
export const ARRAYS = {
  Grounded: [2, 2, 4, 4, 6, 8],
  Standard: [2, 4, 4, 6, 8, 10],
  'Larger than life': [4, 6, 6, 8, 10, 12],
};

/** Ready rows for a game without violence (M1). */
export const NO_COMBAT = {
  actions: ['Oppose', 'Consider', 'Support', 'Fiddle', 'Persuade', 'Move'],
  attacks: [] as number[],
  heals: [2],
};

export const attackRows = ({ attacks }: Names) => attacks ?? [0];
export const healingRows = ({ heals }: Names) => heals ?? [2];

export const qualityName = ({ actions, approaches }: Names, quality: Quality) =>
  known(actions[quality] ?? approaches[quality - SIZE]);

/** What foes do. A table that has renamed the first action, and never said which attack, may well not be violent. */
export const attackVerb = ({ actions, attacks }: Names) =>
  (attacks ? attacks.length > 0 : actions[0] === 'Attack') ? 'attack' : 'oppose';

/** "Fiddle, Sneaky" */
export const cellName = (names: Names, cell: Cell) =>
  `${names.actions[actionOf(cell)]}, ${names.approaches[approachOf(cell)]}`;

export const diceNamed = (dice: readonly number[]) => dice.map((sides) => `d${sides}`).join(' ');

export const cellsNamed = (names: Names, cells: Cell[]) =>
  cells.map((cell) => cellName(names, cell)).join(' · ');

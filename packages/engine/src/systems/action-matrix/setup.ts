import { known, type Worded } from '#kernel';
import { actionOf, approachOf, ATTACK, SIZE, type Cell, type Quality } from './character/matrix.ts';

export const PARTS = ['skills', 'gear', 'spellcasting', 'spellcrafting'] as const;
export type Part = (typeof PARTS)[number];

export interface Names extends Worded {
  actions: string[];
  approaches: string[];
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

const APPROACHES = ['Bold', 'Clever', 'Careful', 'Flash', 'Quick', 'Sneaky'];

/** Ready names for the rows and columns (M1). */
export const GENRES = {
  Adventure: {
    actions: ['Attack', 'Consider', 'Aid', 'Fiddle', 'Influence', 'Move'],
    approaches: APPROACHES,
  },
  'No combat': {
    actions: ['Oppose', 'Consider', 'Support', 'Fiddle', 'Persuade', 'Move'],
    approaches: APPROACHES,
  },
} satisfies Record<string, Names>;

export const STARTING_SETUP: Setup = {
  ...GENRES.Adventure,
  array: ARRAYS.Standard,
  starPoints: 3,
  gold: 1,
  skills: true,
  gear: true,
  spellcasting: true,
  spellcrafting: true,
};

export const qualityName = ({ actions, approaches }: Names, quality: Quality) =>
  known(actions[quality] ?? approaches[quality - SIZE]);

/** What foes do. At a table that has renamed the first action, they may well not be violent. */
export const attackVerb = ({ actions }: Names) =>
  actions[ATTACK] === 'Attack' ? 'attack' : 'oppose';

/** "Fiddle, Sneaky" */
export const cellName = (names: Names, cell: Cell) =>
  `${names.actions[actionOf(cell)]}, ${names.approaches[approachOf(cell)]}`;

export const diceNamed = (dice: readonly number[]) => dice.map((sides) => `d${sides}`).join(' ');

export const cellsNamed = (names: Names, cells: Cell[]) =>
  cells.map((cell) => cellName(names, cell)).join(' · ');

import type { Item as SharedItem } from '#belongings';
import type { CastMember } from '#kernel';
import type { Part, Setup } from '../setup.ts';
import { CELLS, type Cell, type Matrix } from './matrix.ts';

export const MOST = {
  wounds: 8,
  points: 99,
  hits: 12,
  uses: 99,
  ticked: 12,
  bonusDice: 6,
  threshold: 20,
  craftSteps: 5,
  npcsAtOnce: 12,
  qualityName: 12,
  tasks: 100,
  /** The mixed results that can wait for one character's choice. */
  choices: 3,
} as const;

/** The hits that a quick NPC usually takes to fall (M20). */
export const TOUGHNESS = [1, 3, 6, 12] as const;

/** M5: the same dice for every check and save. */
export interface Quick {
  dice: number[];
  toughness: number;
}

/** M16 to M18: the table setting that each kind of item needs. */
export const PART_FOR = { skill: 'skills', gear: 'gear', spell: 'spellcasting' } satisfies Record<
  string,
  Part
>;
export type ItemKind = keyof typeof PART_FOR;

export interface Item extends SharedItem {
  kind: ItemKind;
  /** Spells only. */
  cell?: Cell;
}

export interface Character extends CastMember {
  ratings: Matrix | Quick;
  kit: Item[];
  starPoints: number;
  gold: number;
  /** The cells that each wound marked, oldest first. */
  wounds: Cell[][];
  /** What a quick NPC takes in place of wounds. */
  hits: number;
  /** M21: someone who is `down` gets up when treated, or when the fight ends. */
  out: boolean | 'down';
  /** M7: the next check has another d6. */
  betterPlaced: boolean;
  /** M13: has had a treatment roll since the last rest. */
  treated: boolean;
  /** M15: the successful check that still entitles them to a Detail. */
  freeDetail: string | null;
}

export const isQuick = (ratings: Matrix | Quick): ratings is Quick => 'dice' in ratings;
export const isOut = ({ out }: Character) => out !== false;
export const matrixOf = ({ ratings }: Character) => (isQuick(ratings) ? undefined : ratings);
export const hasPlotRelevance = (character: Character) =>
  matrixOf(character)?.saves.plot !== undefined;

/** A wound that a correction brings back may name a cell marked since. It takes the first free one instead. */
export function markedCells({ wounds }: Character): Cell[] {
  const named: Cell[] = [];
  for (const cells of wounds) named.push(...cells);
  if (named.every((cell, index) => named.indexOf(cell) === index)) return named;
  return [...new Set([...named, ...CELLS])].slice(0, named.length);
}

export const isMarked = (character: Character, cell: Cell) =>
  character.wounds.length > 0 && markedCells(character).includes(cell);

export function unmarkedCells(character: Character): Cell[] {
  const marked = markedCells(character);
  return CELLS.filter((cell) => !marked.includes(cell));
}

export const hitsLeft = ({ ratings, hits }: Character) =>
  isQuick(ratings) ? Math.max(0, ratings.toughness - hits) : 0;

/** M11, M12: how many cells the next wound marks, and how many of them the player picks. */
export function nextWound(character: Character, choice: Choice) {
  // Once an early wound has been voided, the later ones can have left too few.
  const cells = Math.min(character.wounds.length + 1, unmarkedCells(character).length);
  return { cells, picks: { all: cells, half: Math.ceil(cells / 2), none: 0 }[choice] };
}
export type Choice = 'all' | 'half' | 'none';

/** Items of a part that is switched off stay on the sheet, out of play. */
export const kitInPlay = (setup: Setup, { kit }: Character) =>
  kit.filter(({ kind }) => setup[PART_FOR[kind]]);

// What a rule system supplies so that a neutral can roll without their sheet being at the table.
import type { Shapes, State } from '#kernel';
import type { CharacterOf } from '../campaign/actors.ts';

export interface Verdict {
  /** All that the table may be told. */
  outcome: 'failure' | 'mixed' | 'success';
  /** For the narrator, in the system's own terms. */
  words: string;
}

/** Dice in the notation of `/roll`. Their name tells them from the character's others. */
export interface Score {
  name: string;
  notation: string;
}

export interface Trial extends Score {
  read(total: number, faces: number[]): Verdict;
}

export interface TrialRules<S extends Shapes = Shapes> {
  /** The numbers that these rolls use, in a line. */
  summary(character: CharacterOf<S>, state: State<S>): string;
  alone(character: CharacterOf<S>, state: State<S>): Trial[];
  /** For a system that has opposed rolls. `read` is given the neutral's lead over their rival. */
  opposed?: {
    scores(character: CharacterOf<S>, state: State<S>): Score[];
    read: Trial['read'];
  };
}

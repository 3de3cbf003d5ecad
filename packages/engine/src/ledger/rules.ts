// What a system says about its results.
import type { Shapes, StoryLine, Table, Thrown } from '#kernel';
import type { CharacterOf } from '../campaign/actors.ts';
import type { Changes } from '../cast/events.ts';
import type { EntryOf } from './state.ts';

/** One character's dice in a result. */
export type ThrowIn = Pick<Thrown, 'dice' | 'faces' | 'entered'> & { name: string };

export interface LedgerView<S extends Shapes> {
  /** A result as the story tells it, and as the narrator's list shows it. */
  describeResult(result: S['result'], setup: S['setup']): StoryLine;
  /** Those that were `entered` from real dice can be corrected (G8). */
  throwsIn?(result: S['result']): ThrowIn[];
}

export interface ResultRules<S extends Shapes> {
  /** The names of those whose result it is. */
  namesIn(result: S['result']): string[];
  /** The most that a number, or the length of a list, can be. */
  most?(character: CharacterOf<S>, field: string): number | undefined;
  /** The other fields that must change when a correction takes a sheet from `before` to `after`. */
  follow?(table: Table<S>, before: CharacterOf<S>, after: CharacterOf<S>): Changes<S> | undefined;
  /** Reads a result again with other faces in one of its `throwsIn`. */
  rereadWithFaces?(table: Table<S>, entry: EntryOf<S>, index: number, faces: number[]): void;
  /** Replaces the plain voiding of a result, for one that pending play hangs on. */
  void?(table: Table<S>, entry: EntryOf<S>): void;
  /** The same for putting a void result back. */
  restore?(table: Table<S>, entry: EntryOf<S>): void;
}

declare module '../kernel/system.ts' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface SystemView<S> extends LedgerView<S> {}
  interface System<S> {
    results: ResultRules<S>;
  }
}

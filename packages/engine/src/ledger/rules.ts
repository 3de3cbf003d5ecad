// What a system says about its results.
import type { Shapes, StoryLine, Table } from '#kernel';
import type { CharacterOf } from '../campaign/actors.ts';
import type { Changes } from '../cast/events.ts';
import type { EntryOf } from './state.ts';

export interface LedgerView<S extends Shapes> {
  /** A result as the story tells it, and as the narrator's list shows it. */
  describeResult(result: S['result'], setup: S['setup']): StoryLine;
}

export interface ResultRules<S extends Shapes> {
  /** The names of those whose result it is. */
  namesIn(result: S['result']): string[];
  /** The most that a number, or the length of a list, can be. */
  most?(character: CharacterOf<S>, field: string): number | undefined;
  /** The other fields that must change when a correction takes a sheet from `before` to `after`. */
  follow?(table: Table<S>, before: CharacterOf<S>, after: CharacterOf<S>): Changes<S> | undefined;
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

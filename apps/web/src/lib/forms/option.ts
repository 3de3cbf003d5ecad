import { capitalised } from '@riposte/engine';
import { createContext, type Component } from 'svelte';

/** What a chip shows before its label. At a table it is the face of the character whose id is the value. */
export const [optionMark, setOptionMark, hasOptionMark] =
  createContext<Component<{ value: unknown }>>();

export interface Option<Value> {
  value: Value;
  label: string;
  hint?: string;
}

export const wordOptions = <Word extends string>(words: readonly Word[]): Option<Word>[] =>
  words.map((value) => ({ value, label: capitalised(value) }));

export const namedOptions = <Thing extends { id: string; name: string }>(
  things: readonly Thing[],
  hintOf?: (thing: Thing) => string | undefined,
): Option<string>[] =>
  things.map((thing) => ({ value: thing.id, label: thing.name, hint: hintOf?.(thing) }));

export const NOBODY: Option<undefined> = { value: undefined, label: 'Nobody' };

/** Adds a choice, or takes it back. Past `most`, the oldest gives way. */
export const toggled = <Value>(chosen: Value[], value: Value, most = Infinity) =>
  chosen.includes(value)
    ? chosen.filter((other) => other !== value)
    : [...chosen, value].slice(-most);

export const dieOptions = <Sides extends number>(dice: readonly Sides[]): Option<Sides>[] =>
  dice.map((value) => ({ value, label: `d${value}` }));

/** Words or numbers that are their own labels. */
export const plainOptions = <Value>(values: readonly Value[]): Option<Value>[] =>
  values.map((value) => ({ value, label: String(value) }));

/** Every whole number from `first` to `last`. */
export const numberOptions = (first: number, last: number) =>
  plainOptions(Array.from({ length: last - first + 1 }, (_, step) => first + step));

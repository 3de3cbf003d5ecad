// Bounds on the values in a file, which the rules use as keys and sizes without a second look.

import { MOST_HOURS } from '@riposte/engine';

const TIMES_AND_TOTALS = new Set(['at', 'deadline', 'total']);
const LARGEST_TIME = 8e15;
const SPANS = new Set(['length', 'left']);
const LONGEST_SPAN = MOST_HOURS * 3_600_000;
const LARGEST_NUMBER = 1e7;
/** Numbers that count moves or dice grow with the log. */
const COUNTS_PER_MOVE = 100;

const INHERITED = new Set(Object.getOwnPropertyNames(Object.prototype));

/** Visits a value and all within it. The items of a list go by the list's key. */
export function walk(value: unknown, visit: (value: unknown, key: string) => void, key = ''): void {
  visit(value, key);
  if (Array.isArray(value)) for (const item of value) walk(item, visit, key);
  else if (typeof value === 'object' && value)
    for (const name in value) walk(value[name as never], visit, name);
}

export function hasSafeValues(commit: { seq: number }): boolean {
  const largest = LARGEST_NUMBER + COUNTS_PER_MOVE * commit.seq;
  const boundOf = (key: string) =>
    TIMES_AND_TOTALS.has(key) ? LARGEST_TIME : SPANS.has(key) ? LONGEST_SPAN : largest;
  function isSafe(value: unknown, key: string): boolean {
    if (typeof value === 'string') return !value.includes('\0');
    if (typeof value === 'number') return Math.abs(value) <= boundOf(key);
    if (Array.isArray(value)) return value.every((item) => isSafe(item, key));
    for (const name in value as object)
      if (INHERITED.has(name) || !isSafe((value as never)[name], name)) return false;
    return true;
  }
  return isSafe(commit, '');
}

/** Tells whether anything has written to what all objects share. Freezing it would slow every rule by a third. */
export function watchBuiltIns(): () => boolean {
  const { getOwnPropertyDescriptor, is } = Object;
  const contentsOf = (holder: object) =>
    Reflect.ownKeys(holder).flatMap((key) => [key, getOwnPropertyDescriptor(holder, key)?.value]);
  const prototypes = [Object.prototype, Array.prototype];
  const functions = prototypes.flatMap(contentsOf).filter((value) => typeof value === 'function');
  const contents = () => [...prototypes, ...functions].flatMap(contentsOf);
  const before = contents();
  return () => {
    const now = contents();
    return now.length === before.length && now.every((value, index) => is(value, before[index]));
  };
}

/** How many values there are in something, the longest list of objects, and about how long its JSON is. */
export function weigh(whole: unknown) {
  const weight = { values: 0, longestList: 0, letters: 0 };
  walk(whole, (value, key) => {
    weight.values += 1;
    weight.letters += key.length + (typeof value === 'string' ? value.length : 4);
    if (Array.isArray(value) && typeof value[0] === 'object')
      weight.longestList = Math.max(weight.longestList, value.length);
  });
  return weight;
}

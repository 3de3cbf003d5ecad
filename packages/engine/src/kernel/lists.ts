import { copyWith } from './copies.ts';
import { LIMITS } from './limits.ts';
import { refuse } from './refusal.ts';

interface Item {
  id: string;
}

/**
 * `list.map` for code that runs with every move. In Node 20 `map` gives another kind of array once it
 * is compiled, which throws away the compiled code of whatever reads that array.
 */
export function mapped<T, U>(list: readonly T[], change: (item: T, index: number) => U): U[] {
  const changed = [];
  for (let at = 0; at < list.length; at++) changed.push(change(list[at] as T, at));
  return changed;
}

/** The list with `item` in place of its older self, or else at the end. */
export function replaced<T extends Item>(list: readonly T[], item: T): T[] {
  return list.some(({ id }) => id === item.id)
    ? list.map((old) => (old.id === item.id ? item : old))
    : [...list, item];
}

export const without = <T extends Item>(list: readonly T[], gone: string): T[] =>
  list.filter(({ id }) => id !== gone);

/** `what` is a noun, such as "note". */
export function itemOf<T extends Item>(list: readonly T[], wanted: string, what: string): T {
  return (
    list.find(({ id }) => id === wanted) ?? refuse(`That ${what} is no longer there.`, 'expired')
  );
}

export function checkRoom(list: readonly unknown[], most: number, what: string): void {
  if (list.length >= most) refuse(`There is room for ${most} ${what}. Remove some first.`, 'limit');
}

type Writing = Item & { text: string };

/** Whether `item` fits in a list of texts, as a new one or in place of its older self. One that shrinks always does. */
export function checkLetters(
  list: readonly Writing[],
  item: Writing,
  what: string,
  most: number = LIMITS.lettersPerList,
): void {
  const growth = item.text.length - (list.find(({ id }) => id === item.id)?.text.length ?? 0);
  if (growth > 0 && list.reduce((sum, { text }) => sum + text.length, growth) > most)
    refuse(
      `There is room for ${most / 1e6} million letters in ${what}. Remove some first.`,
      'limit',
    );
}

/** The list with some fields of one item changed. */
export const amended = <T extends Item>(list: readonly T[], id: string, changes: Partial<T>): T[] =>
  mapped(list, (old) => (old.id === id ? copyWith(old, changes) : old));

export const idsOf = (list: readonly Item[]) => mapped(list, ({ id }) => id);

export const allDiffer = (values: unknown[]) => new Set(values).size === values.length;

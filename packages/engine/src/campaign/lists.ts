import { refuse } from '../kernel/refusal.ts';

interface Item {
  id: string;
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

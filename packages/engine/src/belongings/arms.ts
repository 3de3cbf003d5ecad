import { differences } from '../kernel/copies.ts';
import { isGear, type Item } from './state.ts';

/** Whether an item is gear with a die, and new, or other than it was but for its words and wear. */
export function isArming(now: Omit<Item, 'id'>, was?: Item): boolean {
  if (!isGear(now) || now.die === undefined) return false;
  const { kind, die, damage, attributes, count = 1, uses = Infinity } = now;
  return (
    !was ||
    Object.keys(differences(was, { kind, die, damage, attributes })).length > 0 ||
    count > (was.count ?? 1) ||
    uses > (was.uses ?? Infinity)
  );
}

import { stemOf } from '../campaign/faces/face.ts';
import type { Who } from './state.ts';

export interface LikeGroup<Member extends Who = Who> {
  /** That of its first member. */
  id: string;
  /** "Thugs ×3", or the name of someone who stands alone. */
  name: string;
  members: [Member, ...Member[]];
}

/** English plurals, for a name that looks English. Any other stays as it is. */
function pluralOf(name: string): string {
  if (/^the | of |[^ -~]|[^a-z]$|[^s]s$|ed$|folk$/i.test(name)) return name;
  if (/(wo|gun|s|ch|y|er|[lw]|[^u]r|\b)man$/i.test(name)) return `${name.slice(0, -2)}en`;
  return name
    .replace(/(?<=[^aeiou])y$/, 'ie')
    .replace(/(?<=l|thie|dwar)f$/i, 've')
    .replace(/(?<=s|x|ch|sh)$/, 'e')
    .concat('s');
}

/**
 * Puts together the NPCs whom only a number tells apart, in the order of the first of each. Those
 * for whom `apart` differs, such as by their zone, go in different groups.
 */
export function groupsOf<Member extends Who>(
  characters: readonly Member[],
  apart?: (character: Member) => unknown,
): LikeGroup<Member>[] {
  const groups = new Map<string, LikeGroup<Member>>();
  for (const one of characters) {
    const { id, name, role } = one;
    const key = role === 'player' ? id : JSON.stringify([role, stemOf(name), apart?.(one)]);
    const group = groups.get(key);
    if (group) group.name = `${pluralOf(stemOf(name))} ×${group.members.push(one)}`;
    else groups.set(key, { id, name, members: [one] });
  }
  return [...groups.values()];
}

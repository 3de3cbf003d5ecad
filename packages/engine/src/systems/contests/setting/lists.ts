// How a setting's weapons and spells become the table's lists.
import { trueStash } from '#belongings';
import { folded, idsOf, isSame, refuse, type Table } from '#kernel';
import { MOST, type Character } from '../character/character.ts';
import { BARE_HANDS } from '../character/weapons.ts';
import type { ContestsTable } from '../state.ts';
import type { ContestsPart } from './part.ts';

export const LISTS = {
  weapons: { one: 'weapon', letter: 'w', most: MOST.weaponList },
  spells: { one: 'spell', letter: 'm', most: MOST.spellList },
};
export type List = keyof typeof LISTS;
type Named = { name: string };
type Listed<Item> = Item & { id: string };

const idOf = (list: List, key: string) => `${LISTS[list].letter}0-${key}`;
export const sameName = (one: Named) => (other: Named) => folded(one.name) === folded(other.name);

export const firstList = <Item>(list: List, entries: Record<string, Item>) =>
  Object.entries(entries).map(([key, item]) => ({ id: idOf(list, key), ...item }));

/** What the table lists for some of its setting's keys. The narrator may have renamed or removed any. */
export function listedIds(
  table: ContestsTable,
  part: ContestsPart,
  list: List,
  keys: string[] = [],
) {
  const listed: Listed<Named>[] = table.setup[list];
  const ids = keys.flatMap((key) => {
    const named = listed.find(sameName(part[list][key] ?? { name: '' }));
    return (named ?? listed.find(({ id }) => id === idOf(list, key)))?.id ?? [];
  });
  return [...new Set(ids)];
}

/** By anyone at the table or who could come back to it, or waiting for the narrator's nod. */
function heldOf(table: ContestsTable, list: List): Set<string> {
  const { state } = table;
  const everyone = [state, ...state.rewinds].flatMap(({ play }) => [
    ...Object.values(play.characters),
    ...play.removed.map(({ character }) => character),
  ]);
  const asked = [...new Set(idsOf(everyone))]
    .flatMap((id) => trueStash(table as unknown as Table, id).requests ?? [])
    .map(({ edits = {} }) => edits as Partial<Character>);
  return new Set([...everyone, ...asked].flatMap((sheet) => sheet[list] ?? []));
}

/** Only what the settings differ in changes. Whatever someone holds stays, as does the narrator's own work. */
export function relisted<Item extends Named>(
  table: ContestsTable,
  list: List,
  old: Listed<Item>[],
  [now, was]: [Record<string, Item>, Record<string, Item>],
): Listed<Item>[] {
  const [held, former] = [heldOf(table, list), Object.values(was)];
  const isFormer = (item: object) => former.some((other) => isSame(other, item));
  const fresh = new Map<string, Listed<Item>>();
  for (const [key, item] of Object.entries(now)) {
    const wanted = idOf(list, key);
    const isHands = wanted === BARE_HANDS;
    const there = old.find((one) =>
      isHands ? one.id === wanted : one.id !== BARE_HANDS && sameName(item)(one),
    );
    const isTheTables = there && !isHands && !former.some(sameName(there));
    if (isFormer(item) || isTheTables) {
      if (there) fresh.set(there.id, there);
      continue;
    }
    const isTaken = held.has(wanted) || idsOf(old).includes(wanted);
    const id = there?.id ?? (isTaken ? table.newId(LISTS[list].letter) : wanted);
    fresh.set(id, { id, ...item });
  }
  const kept = old.filter(({ id, ...item }) => !fresh.has(id) && (held.has(id) || !isFormer(item)));
  const { most } = LISTS[list];
  if (fresh.size + kept.length > most)
    refuse(
      `With those in use, the table would list more than ${most} ${list}. Remove some first.`,
      'limit',
    );
  return [...fresh.values(), ...kept];
}

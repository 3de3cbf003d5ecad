// Reading and writing a character's fields by name, which is how edits and the ledger reach any system's sheet.
// A field that is not on the sheet is looked for on their place in the fight. Dots go deeper, and
// into a list by id, as in "kit.i4.uses".
import { withKey } from '../kernel/copies.ts';
import { amended } from '../kernel/lists.ts';
import { known } from '../kernel/refusal.ts';
import type { CharacterId, SharedPlay } from '../kernel/state.ts';
import { characterIn } from './state.ts';

type Fields = Record<string, unknown>;

const inside = (node: unknown, key: string): unknown =>
  Array.isArray(node)
    ? node.find((item) => item.id === key)
    : Object.hasOwn(Object(node), key)
      ? (node as Fields)[key]
      : undefined;

export const valueIn = (fields: object | undefined, field: string): unknown =>
  field.includes('.') ? field.split('.').reduce(inside, fields) : inside(fields, field);

function withValue<Node>(node: Node, [key = '', ...rest]: string[], value: unknown): Node {
  if (Array.isArray(node))
    return node.map((item) => (item.id === key ? withValue(item, rest, value) : item)) as Node;
  const next = rest.length ? withValue(inside(node, key), rest, value) : value;
  return withKey(node as Fields, key, next) as Node;
}

/** A correction also reaches those who have been removed, so that they come back as they should be. */
export const sheetOrRemoved = <Play extends SharedPlay>(play: Play, character: CharacterId) =>
  (play.characters[character] ?? play.removed.find(({ id }) => id === character)?.character) as
    Play['characters'][CharacterId] | undefined;

/** Undefined if the character, or that field, is no longer there. */
export function fieldOf(play: SharedPlay, character: CharacterId, field: string): unknown {
  const value = valueIn(sheetOrRemoved(play, character), field);
  return value === undefined ? valueIn(play.fight?.fighters[character], field) : value;
}

/** For `evolve`. It does nothing to a field that is not there. */
export function setField(play: SharedPlay, id: CharacterId, field: string, value: unknown): void {
  const [sheet, { fight }] = [sheetOrRemoved(play, id), play];
  const path = field.includes('.') ? field.split('.') : [field];
  if (sheet && valueIn(sheet, field) !== undefined) {
    const character = withValue(sheet, path, value);
    if (id in play.characters) play.characters = withKey(play.characters, id, character);
    else play.removed = amended(play.removed, id, { character });
  } else if (fight && valueIn(fight.fighters[id], field) !== undefined) {
    const fighter = withValue(known(fight.fighters[id]), path, value);
    fight.fighters = withKey(fight.fighters, id, fighter);
  }
}

/** A sheet together with its place in the fight. */
export const fieldsOf = <Play extends SharedPlay>(play: Play, id: CharacterId) => ({
  ...play.fight?.fighters[id],
  ...characterIn(play, id),
});

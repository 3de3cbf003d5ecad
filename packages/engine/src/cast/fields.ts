// Reading and writing a character's fields by name, which is how edits and the ledger reach any system's sheet.
// A field that is not on the sheet is looked for on their place in the fight. Dots go deeper, and
// into a list by id, as in "kit.i4.uses".
import { amended, copyWith, withKey, type CharacterId, type SharedPlay } from '#kernel';
import type { Fighter } from '../fight/state.ts';
import { castOf, characterIn } from './state.ts';

type Fields = Record<string, unknown>;

function inside(node: unknown, key: string): unknown {
  if (Array.isArray(node)) return node.find((item) => item.id === key);
  return node && Object.hasOwn(node, key) ? (node as Fields)[key] : undefined;
}

export function valueIn(node: unknown, field: string): unknown {
  const dot = field.indexOf('.');
  return dot < 0
    ? inside(node, field)
    : valueIn(inside(node, field.slice(0, dot)), field.slice(dot + 1));
}

type Change = (value: unknown) => unknown;

/** Gives `node` itself if it has no such field. */
function withValue<Node>(node: Node, field: string, change: Change): Node {
  const dot = field.indexOf('.');
  const key = dot < 0 ? field : field.slice(0, dot);
  const old = inside(node, key);
  if (old === undefined) return node;
  const next = dot < 0 ? change(old) : withValue(old, field.slice(dot + 1), change);
  if (Array.isArray(node)) return node.with(node.indexOf(old), next) as Node;
  return withKey(node as Fields, key, next) as Node;
}

/** A correction also reaches those who have been removed, so that they come back as they should be. */
export const sheetOrRemoved = <Play extends SharedPlay>(play: Play, character: CharacterId) =>
  (play.characters[character] ?? play.removed.find(({ id }) => id === character)?.character) as
    Play['characters'][CharacterId] | undefined;

/** Their place in the running fight, or the one that waits for them there. */
function fighterOrRemoved({ fight, removed }: SharedPlay, character: CharacterId) {
  const present = fight?.fighters[character];
  if (present || !fight) return present;
  const place = removed.find(({ id }) => id === character)?.place;
  return place?.fight === fight.id ? (place.fighter as Fighter) : undefined;
}

/** A field of an item goes with the item, so that a correction finds it in whoever's hands it is. */
export function sheetWith(play: SharedPlay, character: CharacterId, field: string) {
  if (!field.startsWith('kit.')) return sheetOrRemoved(play, character);
  const sheets = [...castOf(play), ...play.removed.map((removed) => removed.character)];
  return sheets.find((sheet) => valueIn(sheet, field) !== undefined);
}

/** Undefined if the character, or that field, is no longer there. */
export function fieldOf(play: SharedPlay, character: CharacterId, field: string): unknown {
  const value = valueIn(sheetWith(play, character, field), field);
  return value === undefined ? valueIn(fighterOrRemoved(play, character), field) : value;
}

/** For `evolve`. It does nothing to a field that is not there. */
export function changeField(
  play: SharedPlay,
  named: CharacterId,
  field: string,
  change: Change,
): void {
  const { characters, fight } = play;
  const sheet = sheetWith(play, named, field);
  const id = sheet?.id ?? named;
  const present = characters[id];
  const character = withValue(sheet, field, change);
  if (character && character !== sheet) {
    if (present) play.characters = withKey(characters, id, character);
    else play.removed = amended(play.removed, id, { character });
    return;
  }
  const fighter = withValue(fighterOrRemoved(play, id), field, change);
  if (!fight || !fighter) return;
  if (present) fight.fighters = withKey(fight.fighters, id, fighter);
  else play.removed = amended(play.removed, id, { place: { fight: fight.id, fighter } });
}

export const setField = (play: SharedPlay, id: CharacterId, field: string, value: unknown) =>
  changeField(play, id, field, () => value);

/** A sheet together with its place in the fight. */
export const fieldsOf = <Play extends SharedPlay>(play: Play, id: CharacterId) =>
  Object.assign(copyWith(play.fight?.fighters[id] ?? {}), characterIn(play, id));

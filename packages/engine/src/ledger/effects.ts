// The arithmetic of effects. It decides nothing.
import { isSame, type SharedPlay } from '#kernel';
import { changeField, sheetWith, valueIn } from '../cast/fields.ts';
import type { Effect, KeptEffect, LedgerEntry } from './state.ts';

/** An item with an id stays the same item however it is edited. */
const isSameItem = (one: unknown, other: unknown) =>
  isSame(Object(one).id ?? one, Object(other).id ?? other);

export const indexOfItem = (list: unknown, item: unknown) =>
  Array.isArray(list) ? list.findLastIndex((other) => isSameItem(other, item)) : -1;

const holds = (list: unknown, item: unknown) => indexOfItem(list, item) >= 0;

export const sizeOf = ({ by }: Effect) => Math.abs(by ?? 1);

/** How much of an effect was applied, and has not been repaired. */
export const partStanding = (effect: KeptEffect) =>
  sizeOf(effect) - (effect.spared ?? 0) - (effect.repaired ?? 0);

/** What an effect on a number really moved it by. */
export const netOf = (effect: Effect) => Math.sign(effect.by ?? 0) * partStanding(effect);

/** The same for effects that do the same sort of thing to the same field. */
export const kindOf = ({ character, field, by, adds, removes, to }: Effect) =>
  JSON.stringify([
    character,
    field,
    by && Math.sign(by),
    Object(adds).id ?? adds,
    Object(removes).id ?? removes,
    to,
  ]);

/** The effect that takes back what stands of this one. */
export function inverseOf(effect: KeptEffect): Effect {
  const { character, field, at } = effect;
  if (effect.by !== undefined) return { character, field, by: -netOf(effect) };
  if ('adds' in effect) return { character, field, removes: effect.adds };
  if (!('removes' in effect)) return { character, field, from: effect.to, to: effect.from };
  return { character, field, adds: effect.removes, ...(at !== undefined && { at }) };
}

function valueAfter(value: unknown, effect: Effect): unknown {
  if (effect.by !== undefined) return (value as number) + netOf(effect);
  if (effect.spared) return value;
  if ('to' in effect) return effect.to;
  const list = value as unknown[];
  if ('adds' in effect) return list.toSpliced(effect.at ?? list.length, 0, effect.adds);
  const index = indexOfItem(list, effect.removes);
  return index < 0 ? list : list.toSpliced(index, 1);
}

/** For `evolve`. */
export const applyEffect = (play: SharedPlay, effect: Effect) =>
  changeField(play, effect.character, effect.field, (value) => valueAfter(value, effect));

/** Whether changing a field that is no number, from `was` to `now`, takes back this effect on it. */
export function undoes(effect: Effect, was: unknown, now: unknown): boolean {
  if ('to' in effect) return isSame(was, effect.to) && !isSame(now, effect.to);
  if ('adds' in effect) return holds(was, effect.adds) && !holds(now, effect.adds);
  return !holds(was, effect.removes) && holds(now, effect.removes);
}

/** What a fighter had in one fight, such as energy, is nothing to the next. */
export const isOfAnotherFight = (
  play: SharedPlay,
  { fight }: LedgerEntry,
  { character, field }: Effect,
) => fight !== play.fight?.id && valueIn(sheetWith(play, character, field), field) === undefined;

// How a result changes a sheet.
import { isSame, known, type Shapes, type System, type Table } from '#kernel';
import { fieldOf, sheetOrRemoved } from '../cast/fields.ts';
import { indexOfItem, kindOf, partStanding } from './effects.ts';
import { entryIn, type Effect, type LedgerEntry, type Repair } from './state.ts';

const clamp = (value: number, most: number) => Math.max(0, Math.min(most, value));

/** The part of an effect that a sheet has room for, if any. */
export function fitted<S extends Shapes>(
  { results }: System<S>,
  play: S['play'],
  effect: Effect,
): Effect | undefined {
  const { character, field, by } = effect;
  const value = fieldOf(play, character, field);
  const sheet = sheetOrRemoved(play, character);
  if (value === undefined || !sheet) return undefined;
  const most = results.most?.(sheet, field) ?? Infinity;
  if (by !== undefined) {
    const moved = clamp((value as number) + by, most) - (value as number);
    return moved * by > 0 ? { character, field, by: moved } : undefined;
  }
  if ('to' in effect)
    return isSame(value, effect.to) ? undefined : { character, field, from: value, to: effect.to };
  const list = value as unknown[];
  const at = indexOfItem(list, effect.adds ?? effect.removes);
  // A list of its own, such as a wound's cells, can be the same as another and still be one more.
  const isNew = at < 0 || Array.isArray(effect.adds);
  if ('adds' in effect) return isNew && list.length < most ? effect : undefined;
  return at < 0 ? undefined : { character, field, removes: list[at], at };
}

/** A second reading starts from the number that the first found, and spares what has been repaired since. */
function rereadEffect<S extends Shapes>(
  table: Table<S>,
  entry: LedgerEntry,
  repair: Repair,
  wanted: Effect,
) {
  const { system, play } = table;
  const { character, field, by } = wanted;
  const alike = entry.effects.filter((effect) => kindOf(effect) === kindOf(wanted));
  const credit = alike.reduce((left, { spared = 0 }) => left - spared, repair.amount);
  if (by === undefined) return credit > 0 ? { ...wanted, spared: 1 } : fitted(system, play, wanted);

  const sheet = known(sheetOrRemoved(play, character));
  const start = alike.reduce((sum, { by = 0 }) => sum + by, Number(repair.from));
  const most = system.results.most?.(sheet, field) ?? Infinity;
  const size = Number.isNaN(start) ? Math.abs(by) : Math.abs(clamp(start + by, most) - start);
  const spared = clamp(credit, size);
  const rest = fitted(system, play, { character, field, by: Math.sign(by) * (size - spared) });
  return spared ? { character, field, by: (rest?.by ?? 0) + Math.sign(by) * spared, spared } : rest;
}

/** What some effects of a result come to. Only what really changes is kept, so that reversing it is exact. */
export function effectsFor<S extends Shapes>(
  table: Table<S>,
  result: string | null,
  wanted: Effect[],
): Effect[] {
  const entry: LedgerEntry | undefined = result ? entryIn(table.play, result) : undefined;
  const effects = [];
  for (const one of wanted) {
    const repair = entry?.repairs?.[kindOf(one)];
    const effect = repair
      ? rereadEffect(table, entry, repair, one)
      : fitted(table.system, table.play, one);
    if (effect) effects.push(effect);
  }
  return effects;
}

/** Applies effects, and puts them down to a result if one caused them. Returns those that changed something. */
export function affect<S extends Shapes>(
  table: Table<S>,
  result: string | null,
  ...wanted: Effect[]
): Effect[] {
  const effects = effectsFor(table, result, wanted);
  if (effects.length)
    table.announce(
      result ? { type: 'effectsApplied', effects, result } : { type: 'effectsApplied', effects },
    );
  return effects.filter(partStanding);
}

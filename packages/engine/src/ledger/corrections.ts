// The narrator's last word on a result (G3). It reverses what the result did and no more.
import { idsOf, isSame, known, LIMITS, refuse } from '#kernel';
import type { CharacterId, Shapes, SharedPlay, Table } from '#kernel';
import { restoreCharacter } from '../cast/adding.ts';
import { fieldOf, sheetOrRemoved } from '../cast/fields.ts';
import { castOf } from '../cast/state.ts';
import { fitted } from './affecting.ts';
import {
  applyEffect,
  inverseOf,
  isOfAnotherFight,
  kindOf,
  netOf,
  partStanding,
} from './effects.ts';
import { entryIn, followersOf } from './state.ts';
import type { Effect, EntryOf, KeptEffect, LedgerEntry, Result } from './state.ts';

export const requireResult = <S extends Shapes>({ play }: Table<S>, result: string): EntryOf<S> =>
  entryIn(play, result) ??
  refuse('That result is from an earlier scene. Edit the sheets instead.', 'expired');

/** The effects that take back some others, latest first, as far as they still stand. */
function reversalOf<S extends Shapes>(table: Table<S>, effects: KeptEffect[]): Effect[] {
  const { system, play } = table;
  const [after, reversal]: [S['play'], Effect[]] = [system.draft(play), []];
  const take = (wanted: Effect) => {
    const effect = fitted(system, after, wanted);
    if (!effect) return;
    applyEffect(after, effect);
    reversal.push(effect);
  };
  // A value that has been set since is not theirs to take back, even if an earlier one of them set it the same.
  const overtaken = new Set<string>();
  for (const effect of effects.toReversed()) {
    const { character, field } = effect;
    const place = `${character} ${field}`;
    if ('to' in effect && !isSame(fieldOf(after, character, field), effect.to))
      overtaken.add(place);
    if (!('to' in effect && overtaken.has(place)) && partStanding(effect)) take(inverseOf(effect));
  }
  for (const character of new Set(reversal.map(({ character }) => character))) {
    const sheetIn = (play: S['play']) => known(sheetOrRemoved(play, character));
    const changes = system.results.follow?.(table, sheetIn(play), sheetIn(after));
    for (const [field, to] of Object.entries(changes ?? {})) take({ character, field, to });
  }
  return reversal;
}

/** Gives back what was paid for something that came to no result. */
export function refund<S extends Shapes>(table: Table<S>, paid: Effect[]): void {
  const effects = reversalOf(table, paid);
  if (effects.length) table.announce({ type: 'effectsApplied', effects });
}

/** The part of a moved number that would still show had it never moved, given the bounds that later results met. */
function stillShowing<S extends Shapes>(
  table: Table<S>,
  effect: KeptEffect,
  later: KeptEffect[],
  backAlready: number,
): KeptEffect {
  const { character, field, by = 0 } = effect;
  const sheet = sheetOrRemoved(table.play, character);
  const most = (sheet && table.system.results.most?.(sheet, field)) ?? Infinity;
  let [value, room] = [
    Number(fieldOf(table.play, character, field)) + backAlready,
    partStanding(effect),
  ];
  for (const other of later.toReversed()) {
    if (other.character !== character || other.field !== field) continue;
    if (netOf(other) * by < 0) room = Math.min(room, by < 0 ? most - value : value);
    value -= netOf(other);
  }
  return { character, field, by: Math.sign(by) * Math.max(0, room || 0) };
}

/** The same for a result. What a later result has set again, or healed in full, is no longer this one's to take back. */
export function reversalFor<S extends Shapes>(
  table: Table<S>,
  entry: LedgerEntry,
  isKept: (effect: KeptEffect) => unknown = () => false,
): Effect[] {
  const { play } = table;
  const isOwed = (effect: KeptEffect) => !isKept(effect) && !isOfAnotherFight(play, entry, effect);
  if (entry.void) {
    const unmatched = (entry.offset ?? []).filter(({ result }) => entryIn(play, result)?.void);
    return reversalOf(
      table,
      [...entry.effects, ...unmatched.map(({ effect }) => effect)].filter(isOwed),
    );
  }
  const later = play.ledger
    .slice(play.ledger.findIndex(({ id }) => id === entry.id) + 1)
    .flatMap((other) => (other.void ? [] : other.effects.filter(partStanding)));
  const owed: KeptEffect[] = [];
  for (const effect of entry.effects.filter(isOwed)) {
    const alike = (other: Effect) => kindOf(other) === kindOf(effect);
    if (effect.by)
      owed.push(
        stillShowing(
          table,
          effect,
          later,
          owed.filter(alike).reduce((sum, one) => sum - netOf(one), 0),
        ),
      );
    else if (!('to' in effect && later.some(alike))) owed.push(effect);
  }
  return reversalOf(table, owed);
}

/** The names of those whom some effects put back on their feet, and of those whom they fell. */
function fatesChangedBy<S extends Shapes>({ system, play }: Table<S>, effects: Effect[]) {
  const after = system.draft(play);
  for (const effect of effects) applyEffect(after, effect);
  const fates: Record<'revived' | 'felled', string[]> = { revived: [], felled: [] };
  for (const id of new Set(effects.map(({ character }) => character))) {
    const [was, now] = [known(sheetOrRemoved(play, id)), known(sheetOrRemoved(after, id))];
    if (system.isOut(was) !== system.isOut(now))
      fates[system.isOut(was) ? 'revived' : 'felled'].push(now.name);
  }
  return fates;
}

/** Makes a correction. Whoever it spares their fall was not there to be cleared away, and comes back. */
export function withRevivedBack<S extends Shapes>(table: Table<S>, correct: () => void): void {
  const { system } = table;
  const isOut = (id: CharacterId) => system.isOut(known(sheetOrRemoved(table.play, id)));
  const fallen = [...Object.keys(table.play.characters), ...idsOf(table.play.removed)].filter(
    isOut,
  );
  correct();
  for (const id of fallen.filter((id) => !isOut(id))) {
    if (id in table.play.characters) system.afterReturn?.(table, id);
    else if (castOf(table.play).length < LIMITS.characters) restoreCharacter(table, id);
  }
}

/** Voids one result, leaving those that follow from it. */
export function voidOne<S extends Shapes>(table: Table<S>, result: string, along?: string): void {
  const entry: LedgerEntry = requireResult(table, result);
  const [effects, names] = [reversalFor(table, entry), table.system.results.namesIn(entry)];
  const { revived } = fatesChangedBy(table, effects);
  table.announce({
    type: 'resultVoided',
    result,
    effects,
    names,
    ...(along && { with: along }),
    ...(revived.length > 0 && { revived }),
  });
}

export function restoreOne<S extends Shapes>(table: Table<S>, result: string): void {
  const entry: LedgerEntry = requireResult(table, result);
  const [effects, names] = [reversalFor(table, entry), table.system.results.namesIn(entry)];
  const { felled } = fatesChangedBy(table, effects);
  table.announce({
    type: 'resultRestored',
    result,
    effects,
    names,
    ...(felled.length > 0 && { felled }),
  });
}

/** What still stands of all that follows from a result, latest first. */
export const standingFollowers = <Play extends SharedPlay>(
  play: Play,
  result: string,
): Play['ledger'] => followersOf(play, result).filter((later) => !later.void);

/** What was voided along with a result, earliest first. */
export const voidedWith = <Play extends SharedPlay>(
  { ledger }: Play,
  result: string,
): Play['ledger'] => ledger.filter((other) => other.voidedWith === result);

export function voidResult<S extends Shapes>(table: Table<S>, { id }: Result): void {
  for (const later of standingFollowers(table.play, id)) voidOne(table, later.id, id);
  voidOne(table, id);
}

export function restoreResult<S extends Shapes>(table: Table<S>, { id }: Result): void {
  restoreOne(table, id);
  for (const later of voidedWith(table.play, id)) restoreOne(table, later.id);
}

/** Takes a result's effects back, so that the system can carry it out again. Its costs stay paid. */
export function reopenResult<S extends Shapes>(
  table: Table<S>,
  result: string,
  alsoKept: (effect: Effect) => unknown = () => false,
): void {
  const entry: LedgerEntry = requireResult(table, result);
  const isKept = (effect: KeptEffect) => effect.isCost || alsoKept(effect);
  const kept = entry.effects.flatMap((effect, index) => (isKept(effect) ? [index] : []));
  const effects = reversalFor(table, entry, isKept);
  const { revived } = fatesChangedBy(table, effects);
  table.announce({
    type: 'resultReopened',
    result,
    effects,
    kept,
    ...(revived.length > 0 && { revived }),
  });
}

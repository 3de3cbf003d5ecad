// What has been set right since a result, and so is no longer that result's to take back.
import { amended, copyWith, differences, known, type CharacterId, type SharedPlay } from '#kernel';
import { valueIn } from '../cast/fields.ts';
import { inverseOf, isOfAnotherFight, kindOf, partStanding, sizeOf, undoes } from './effects.ts';
import { entryIn, type Effect, type KeptEffect, type LedgerEntry } from './state.ts';

/** Goes through the standing effects from the latest back to an entry, and marks as much of each as `partOf` says. */
function markRepaired(
  play: SharedPlay,
  partOf: (effect: KeptEffect, entry: LedgerEntry) => number,
  stopsAt: (entry: LedgerEntry) => boolean,
): void {
  for (let at = play.ledger.length - 1; at >= 0; at--) {
    const entry = known(play.ledger[at]);
    if (stopsAt(entry)) return;
    let { effects } = entry;
    for (let index = entry.void ? -1 : effects.length - 1; index >= 0; index--) {
      const effect = known(effects[index]);
      const part = partStanding(effect) && partOf(effect, entry);
      if (part)
        effects = effects.with(
          index,
          copyWith(effect, { repaired: (effect.repaired ?? 0) + part }),
        );
    }
    if (effects !== entry.effects) play.ledger = play.ledger.with(at, copyWith(entry, { effects }));
  }
}

/** An edit or a rest repairs the effects that it goes against. */
export function noteRepairs(
  play: SharedPlay,
  character: CharacterId,
  before: object,
  after: object,
): void {
  const left = new Map<string, number>();
  const changed = Object.keys(differences(before, after));
  const repairedPart = (effect: KeptEffect, entry: LedgerEntry) => {
    if (effect.character !== character) return 0;
    const [was, now] = [valueIn(before, effect.field), valueIn(after, effect.field)];
    if (was === now || isOfAnotherFight(play, entry, effect)) return 0;
    if (effect.by === undefined) return Number(undoes(effect, was, now));
    const moved = left.get(effect.field) ?? Number(now) - Number(was);
    if (!(moved * effect.by < 0)) return 0;
    const part = Math.min(Math.abs(moved), partStanding(effect));
    left.set(effect.field, moved - Math.sign(moved) * part);
    return part;
  };
  markRepaired(play, repairedPart, () => changed.every((field) => left.get(field) === 0));
}

const partOf = (effect: Effect, size: number): Effect =>
  effect.by === undefined ? effect : { ...effect, by: Math.sign(effect.by) * size };

/**
 * A void result's wound that another result had healed stays gone even if that healing is voided too.
 * Returns what was offset in this way.
 */
export function offsetWithOthers(
  play: SharedPlay,
  { id, effects }: LedgerEntry,
  reversal: Effect[],
): NonNullable<LedgerEntry['offset']> {
  const total = (some: KeptEffect[], kind: string) =>
    some.reduce((sum, effect) => sum + (kindOf(effect) === kind ? partStanding(effect) : 0), 0);
  const owed = effects.filter(partStanding).map(inverseOf);
  const offset: LedgerEntry['offset'] = [];
  for (const [kind, back] of new Map(owed.map((effect) => [kindOf(effect), effect]))) {
    let left = total(owed, kind) - total(reversal, kind);
    const offsetPart = (effect: KeptEffect, other: LedgerEntry) => {
      const part = kindOf(effect) === kind ? Math.min(left, partStanding(effect)) : 0;
      if (part) offset.push({ result: other.id, effect: partOf(back, part) });
      left -= part;
      return part;
    };
    // A number does not remember which result it was that another took back.
    markRepaired(play, offsetPart, (other) => left <= 0 || (!back.by && other.id === id));
  }
  return offset;
}

/** Once that result is put back, both stand again. Returns the entry with those parts among its effects. */
export function withOffsetLifted(
  play: SharedPlay,
  { offset = [], ...entry }: LedgerEntry,
): LedgerEntry {
  const [effects, repairs] = [[...entry.effects], { ...entry.repairs }];
  for (const { result, effect } of offset) {
    const [own, other] = [inverseOf(effect), entryIn(play, result)];
    const repair = repairs[kindOf(own)];
    if (repair)
      repairs[kindOf(own)] = { ...repair, amount: Math.max(0, repair.amount - sizeOf(own)) };
    if (!other || other.void) continue;
    effects.push(own);
    let left = sizeOf(effect);
    const lifted = other.effects.map((one) => {
      const part = kindOf(one) === kindOf(effect) ? Math.min(left, one.repaired ?? 0) : 0;
      left -= part;
      return part ? { ...one, repaired: known(one.repaired) - part } : one;
    });
    play.ledger = amended(play.ledger, result, { effects: lifted });
  }
  return { ...entry, effects, repairs };
}

/** Whatever was applied and is not given back counts as repaired. */
export function repairsAfter(entry: LedgerEntry, takenBack: KeptEffect[], reversal: Effect[]) {
  const repairs = { ...entry.repairs };
  for (const effect of takenBack) {
    const { amount = 0, from = effect.from } = repairs[kindOf(effect)] ?? {};
    repairs[kindOf(effect)] = {
      field: effect.field,
      amount: amount + sizeOf(effect) - (effect.spared ?? 0),
      ...(typeof from === 'number' && { from }),
    };
  }
  for (const kind of new Set(takenBack.map(kindOf))) {
    const repair = known(repairs[kind]);
    for (const effect of reversal)
      if (kindOf(inverseOf(effect)) === kind)
        repair.amount = Math.max(0, repair.amount - sizeOf(effect));
  }
  return repairs;
}

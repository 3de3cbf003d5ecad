// Keeping the ledger. A result may have left it, or never have reached this phone, so a miss is no fault.
import { copyWith, known, LIMITS, mapped, type ByType, type SharedPlay } from '#kernel';
import { fieldOf } from '../cast/fields.ts';
import { applyEffect, inverseOf, kindOf } from './effects.ts';
import type { LedgerEvent } from './events.ts';
import { offsetWithOthers, repairsAfter, withOffsetLifted } from './repairs.ts';
import { entryIn, NO_LEDGER, recentResults } from './state.ts';
import type { Effect, KeptEffect, LedgerEntry, Result } from './state.ts';

function changeEntry(
  play: SharedPlay,
  result: string | undefined,
  change: (entry: LedgerEntry) => LedgerEntry,
): void {
  const index = result ? play.ledger.findLastIndex(({ id }) => id === result) : -1;
  if (index >= 0) play.ledger = play.ledger.with(index, change(known(play.ledger[index])));
}

export function recordResult<Own extends Result>(
  play: SharedPlay,
  result: Own,
  costs: Effect[] = [],
): void {
  const { ledger, fight } = play;
  if (ledger === NO_LEDGER) return;
  delete play.ending;
  // Fields that are added by name keep it out of V8's slow dictionary form.
  const entry = copyWith(result as Result as LedgerEntry);
  entry.effects = mapped(costs, (cost) => copyWith<KeptEffect>(cost, { isCost: true }));
  if (fight) [entry.fight, entry.round] = [fight.id, fight.round];
  const kept = ledger.length < LIMITS.results ? ledger : ledger.slice(1 - LIMITS.results);
  play.ledger = kept.toSpliced(kept.length, 0, entry);
}

export function amendResult<Own extends Result>(
  play: SharedPlay,
  result: string,
  changes: Partial<Own>,
): void {
  if (play.ledger.length)
    changeEntry(play, result, (entry) => copyWith<LedgerEntry>(entry, changes));
}

/** Puts effects that have been applied down to a result. */
export function keepEffects(
  play: SharedPlay,
  result: string | undefined,
  kept: KeptEffect[],
): void {
  changeEntry(play, result, (entry) => copyWith(entry, { effects: entry.effects.concat(kept) }));
}

/** Returns each with the value that it found. */
const applied = (play: SharedPlay, effects: Effect[]) =>
  mapped(effects, (effect) => {
    const from = fieldOf(play, effect.character, effect.field);
    applyEffect(play, effect);
    const isList = 'adds' in effect || 'removes' in effect;
    return isList || from === undefined ? effect : copyWith(effect, { from });
  });

export function applyEffects(play: SharedPlay, effects: Effect[], result?: string): void {
  if (play.ledger === NO_LEDGER) for (const effect of effects) applyEffect(play, effect);
  else if (effects.length) keepEffects(play, result, applied(play, effects));
}

/** What takes back a cost, or pays it again, is a cost too. */
function withCostsMarked(reversal: Effect[], { effects }: LedgerEntry): KeptEffect[] {
  const costs = effects.filter(({ isCost }) => isCost).map((cost) => kindOf(inverseOf(cost)));
  return reversal.map((effect) =>
    costs.includes(kindOf(effect)) ? { ...effect, isCost: true } : effect,
  );
}

export const evolveLedger: ByType<LedgerEvent, [play: SharedPlay], void> = {
  resultRecorded: (play, { result, costs }) => recordResult(play, result, costs),
  resultReread: (play, { result }) => amendResult(play, result.id, result),
  facesCorrected() {},
  effectsApplied: (play, { effects, result }) => applyEffects(play, effects, result),
  resultReopened(play, { result, effects, kept }) {
    const reversal = applied(play, effects);
    changeEntry(play, result, (entry) => ({
      ...entry,
      effects: entry.effects.filter((_, index) => kept.includes(index)),
      repairs: repairsAfter(
        entry,
        entry.effects.filter((_, index) => !kept.includes(index)),
        reversal,
      ),
    }));
  },
  resultVoided(play, { result, effects, with: voidedWith }) {
    const [reversal, voided] = [applied(play, effects), entryIn(play, result)];
    const offset = voided ? offsetWithOthers(play, voided, reversal) : [];
    changeEntry(play, result, (entry) => ({
      ...entry,
      void: true,
      ...(voidedWith && { voidedWith }),
      ...(offset.length > 0 && { offset }),
      effects: withCostsMarked(reversal, entry),
      repairs: repairsAfter(entry, entry.effects, reversal),
    }));
  },
  resultRestored(play, { result, effects }) {
    const [restored, voided] = [applied(play, effects), entryIn(play, result)];
    if (!voided) return;
    const { void: wasVoid, voidedWith, ...entry } = voided;
    const standing = withOffsetLifted(play, {
      ...entry,
      effects: withCostsMarked(restored, entry),
    });
    changeEntry(play, result, () => standing);
  },
};

/** A new scene closes the ledger, but for a running fight and the latest results, which can still be corrected. */
export function closeLedger(play: SharedPlay): void {
  delete play.ending;
  const last = play.ledger.at(-1);
  if (last) play.closedAt = last.id;
  const recent = new Set(recentResults(play));
  play.ledger = play.ledger.filter(
    (entry) => recent.has(entry) || (play.fight && entry.fight === play.fight.id),
  );
}

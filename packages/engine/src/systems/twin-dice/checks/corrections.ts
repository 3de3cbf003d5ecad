// The same dice under another ruling, or a roll made void (G3).
import { z } from 'zod';
import { requireCharacter } from '#campaign';
import { sheetOrRemoved, type EditsOf } from '#cast';
import { dropRolls, idsOf, isSame, LIMITS, line, refuse } from '#kernel';
import {
  entryIn,
  rereadCommand,
  restoreResult,
  resultOf,
  voidedWith,
  voidOne,
  voidResult,
  withRevivedBack,
} from '#ledger';
import type { ResultRules } from '#ledger';
import { rowsOf, showRows } from '../character/attempt-tables.ts';
import { fateOf, twin, type Twin } from '../character/character.ts';
import type { Attempt, Entry, Harm, TwinDiceResult } from '../events.ts';
import { isHarmful, isReachable, usualHarm } from '../fight/queries.ts';
import { inflict, rollScratch } from '../harm/harm.ts';
import { harmDealtBy, SCRATCHES } from '../harm/scratches.ts';
import type { TwinDice, TwinDiceTable } from '../state.ts';
import { outcomeOf } from './outcomes.ts';

/** A scratch that is still to be rolled goes with its harm. */
function dropScratches(table: TwinDiceTable): void {
  for (const { id, purpose } of table.state.rolls) {
    const harm = purpose.kind === 'harm' && entryIn(table.play, purpose.harm);
    if (!harm || !harm.void) continue;
    table.announce({
      type: 'resultReread',
      result: { ...(resultOf(harm) as Harm), owed: purpose.owed },
      untold: true,
    });
    dropRolls(table, (roll) => roll.id === id);
  }
}

function askForScratches(table: TwinDiceTable, { owed, ...harm }: Harm): void {
  const character = table.play.characters[harm.who.id];
  if (!owed?.length || !character || character.fate) return;
  table.announce({ type: 'resultReread', result: { ...harm, owed: [] }, untold: true });
  rollScratch(table, character, { kind: 'harm', harm: harm.id, owed, repeats: [] });
}

/** Returns how much of it had been healed, which is not to be dealt again. */
function takeHarmBack(table: TwinDiceTable, { id }: Entry): Twin<number> {
  const harm = harmDealtBy(table.play, id);
  if (harm) withRevivedBack(table, () => voidOne(table, harm.id));
  dropScratches(table);
  return twin(
    (kind) =>
      harm?.effects.filter((one) => one.field === SCRATCHES[kind] && one.repaired).length ?? 0,
  );
}

/** A row with another intent keeps the target only if both mean harm. Otherwise a parry would turn into self-harm. */
function aimedAnew(entry: Entry, intent = entry.intent): Pick<Entry, 'intent' | 'target'> {
  const target = entry.reading?.kind === 'read' ? entry.reading.target : entry.target;
  if (intent === entry.intent || (isHarmful(entry) && isHarmful({ intent })))
    return { intent, target };
  return { intent, target: intent === 'defend' ? entry.who : null };
}

const rowName = line("A row's name", LIMITS.name);
const fields = { action: rowName, approach: rowName, harder: z.boolean(), confirmed: z.boolean() };

function ruledOn<Rolled extends Attempt | Entry>(
  table: TwinDiceTable,
  attempt: Rolled,
  ruling: EditsOf<typeof fields>,
): Rolled {
  const rows = twin((kind) => {
    const name = ruling[kind];
    if (!name || name === attempt[kind].row.name) return attempt[kind].row;
    return (
      rowsOf(table, requireCharacter(table, attempt.who.id))[kind].find(
        (row) => row.name === name,
      ) ?? refuse(`${attempt.who.name} has no ${kind} called "${name}".`)
    );
  });
  const character = table.play.characters[attempt.who.id];
  if (character) showRows(table, character, rows);
  const ruled = {
    ...attempt,
    ...twin((kind) => ({ ...attempt[kind], row: rows[kind] })),
    ...(attempt.kind === 'entry' && aimedAnew(attempt, rows.action.intent)),
    harder: ruling.harder ?? attempt.harder,
  };
  return { ...ruled, outcome: outcomeOf(ruled, attempt.faces) };
}

/** The latest entry goes back on the list, for the narrator to read again. An earlier one gets the usual harm of its new outcome. */
function rereadEntry(table: TwinDiceTable, before: Entry, ruling: EditsOf<typeof fields>): void {
  const { fight } = table.play;
  const goesBack = fight && isReachable(fight, before.id) && before.reading?.kind !== 'lapsed';
  if (goesBack && before.reading) {
    table.announce({ type: 'entryReopened', attempt: before.id, who: before.who });
    takeHarmBack(table, before);
  }
  const entry = ruledOn(table, before, ruling);
  const isRead = !goesBack && before.reading?.kind === 'read';
  const reading = isRead
    ? { kind: 'read' as const, target: entry.target }
    : goesBack
      ? null
      : before.reading;
  table.announce({ type: 'resultReread', result: { ...entry, reading } });
  if (!isRead || (entry.outcome === before.outcome && entry.intent === before.intent)) return;

  const healed = takeHarmBack(table, before);
  liftLapses(table, before);
  const amount = twin((kind) => Math.max(0, usualHarm(entry)[kind] - healed[kind]));
  const target = sheetOrRemoved(table.play, entry.target?.id ?? '');
  if (!target || target.fate || !(amount.action + amount.approach)) return;
  if (!table.play.characters[target.id]) refuse(`Restore ${target.name} first, to take the harm.`);
  inflict(table, target, { amount, cause: entry.id, words: '' }, Boolean(ruling.confirmed));
}

/** A corrected approach die moves its attempt among those still to be read (T6). */
function sortUnread(table: TwinDiceTable): void {
  const list = table.play.fight?.list ?? [];
  const next = list.findLastIndex(({ reading }) => reading) + 1;
  const attempts = idsOf([
    ...list.slice(0, next),
    ...list.slice(next).sort((a, b) => a.place - b.place),
  ]);
  if (!isSame(attempts, idsOf(list))) table.announce({ type: 'listReordered', attempts });
}

/** Whoever is back on their feet makes their attempt after all. The others lapse again. */
function liftLapses(table: TwinDiceTable, { id, who }: Entry): void {
  if (table.play.fight?.list.some((entry) => entry.id === id && entry.reading))
    table.announce({ type: 'entryReopened', attempt: id, who, onlyLapsed: true });
}

function reread(
  table: TwinDiceTable,
  result: TwinDiceResult,
  ruling: EditsOf<typeof fields>,
): void {
  if (result.kind === 'harm') refuse('Harm has no dice to read again. Void it, or edit the sheet.');
  if (result.kind === 'entry') rereadEntry(table, result, ruling);
  else table.announce({ type: 'resultReread', result: ruledOn(table, result, ruling) });
}

export const correctionCommands = {
  rereadResult: rereadCommand<TwinDice, typeof fields>(fields, (table, entry, ruling) =>
    reread(table, resultOf(entry), ruling),
  ),
};

export const results: ResultRules<TwinDice> = {
  namesIn: ({ who }) => [who.name],

  /** The faces that are left decide someone's fate, unless the narrator gave them one that their faces do not explain. */
  follow(table, before, after) {
    const rows = rowsOf(table, after);
    return {
      fate: before.fate && before.fate !== fateOf(before, rows) ? before.fate : fateOf(after, rows),
    };
  },

  rereadWithFaces(table, entry, _, all) {
    const attempt = resultOf(entry) as Attempt | Entry;
    const faces = {
      action: all.slice(0, attempt.action.count),
      approach: all.slice(attempt.action.count),
    };
    const place = attempt.kind === 'entry' && { place: faces.approach[0] ?? attempt.place };
    reread(table, { ...attempt, faces, ...place }, { confirmed: true });
    sortUnread(table);
  },

  void(table, entry) {
    if (entry.kind === 'entry') liftLapses(table, entry);
    voidResult(table, entry);
    dropScratches(table);
  },

  restore(table, entry) {
    if (entry.kind === 'harm' && entry.cause && harmDealtBy(table.play, entry.cause))
      refuse('That attempt has dealt other harm since.');
    if (
      entry.kind === 'entry' &&
      !entry.reading &&
      !table.play.fight?.list.some(({ id }) => id === entry.id)
    )
      refuse('That attempt never came to a result, and its round is over.');
    const restored = [entry, ...voidedWith(table.play, entry.id)];
    restoreResult(table, entry);
    for (const harm of restored) if (harm.kind === 'harm') askForScratches(table, resultOf(harm));
  },
};

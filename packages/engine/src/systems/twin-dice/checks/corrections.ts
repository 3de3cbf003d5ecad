// The same dice under another ruling, or a roll made void (G3).
import * as z from 'zod';
import { requireCharacter } from '#campaign';
import { sheetOrRemoved, type EditsOf } from '#cast';
import { dropRolls, idsOf, isSame, refuse } from '#kernel';
import {
  entryIn,
  partStanding,
  rereadCommand,
  restoreResult,
  resultOf,
  voidedWith,
  voidOne,
  voidResult,
  withRevivedBack,
} from '#ledger';
import type { LedgerEntry, ResultRules } from '#ledger';
import { rowsOf, showRows } from '../character/attempt-tables.ts';
import { fateOf, KINDS, twin, type Row, type Twin } from '../character/character.ts';
import type { Attempt, Entry, Harm, TwinDiceResult } from '../events.ts';
import { rowName } from '../fields.ts';
import { confirmed, inflict, rollScratch } from '../harm/harm.ts';
import { blowOfRereading, goesBack, isDealtAgain, ruledOn } from '../harm/risks.ts';
import { harmDealtBy, SCRATCHES } from '../harm/scratches.ts';
import type { TwinDice, TwinDiceTable } from '../state.ts';
import { requireAble } from './requests.ts';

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

function takeBack(table: TwinDiceTable, harm: Harm | undefined): void {
  if (harm) withRevivedBack(table, () => voidOne(table, harm.id));
  dropScratches(table);
}

/** Harm with a mistyped face is dealt over again from the faces that were really rolled. What was healed stays healed. */
function rescratch(table: TwinDiceTable, harm: LedgerEntry<Harm>, faces: number[]): void {
  const { who, entered = [], effects } = harm;
  const dealt = twin((kind) => effects.filter(({ field }) => field === SCRATCHES[kind]));
  takeBack(table, harm);
  const target = requireAble(table, who.id);
  const given = twin((kind) =>
    dealt[kind].filter(partStanding).map(({ adds }) => {
      const index = entered.findIndex((one) => one.kind === kind && one.face === adds);
      const dice = [entered[index]?.sides ?? target.dice[kind]];
      return {
        character: who.id,
        dice,
        faces: [faces[index] ?? Number(adds)],
        entered: index >= 0,
      };
    }),
  );
  const amount = twin((kind) => harm.amount[kind] - dealt[kind].length + given[kind].length);
  if (amount.action + amount.approach) inflict(table, target, { ...harm, amount }, true, given);
}

const fields = { action: rowName, approach: rowName, harder: z.boolean(), confirmed };
type Ruling = EditsOf<typeof fields>;

function rowsNamed(table: TwinDiceTable, attempt: Attempt | Entry, ruling: Ruling): Twin<Row> {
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
  // The row that was rolled may have been edited since, and must not come back into view.
  const changed = KINDS.filter((kind) => rows[kind] !== attempt[kind].row);
  if (character) showRows(table, character, rows, changed);
  return rows;
}

function rereadEntry(table: TwinDiceTable, before: Entry, entry: Entry, ruling: Ruling): void {
  const { play } = table;
  const [isBack, isAgain] = [goesBack(play, before), isDealtAgain(play, before, entry)];
  const blow = blowOfRereading(play, before, entry);
  if (isBack && before.reading) {
    table.announce({ type: 'entryReopened', attempt: before.id, who: before.who });
    takeBack(table, harmDealtBy(play, before.id));
  }
  const reading =
    before.reading?.kind === 'read' ? { ...before.reading, target: entry.target } : before.reading;
  table.announce({ type: 'resultReread', result: { ...entry, reading: isBack ? null : reading } });
  if (isAgain) takeBack(table, harmDealtBy(play, before.id));

  const target = blow && sheetOrRemoved(play, blow.target.id);
  if (!target || target.fate || !(blow.amount.action + blow.amount.approach)) return;
  if (!play.characters[target.id]) refuse(`Restore ${target.name} first, to take the harm.`);
  inflict(table, target, { amount: blow.amount, cause: entry.id, words: '' }, ruling.confirmed);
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

function reread(table: TwinDiceTable, result: TwinDiceResult, ruling: Ruling): void {
  if (result.kind === 'harm') refuse('Harm has no dice to read again. Void it, or edit the sheet.');
  const ruled = ruledOn(result, rowsNamed(table, result, ruling), ruling.harder);
  if (result.kind === 'entry') rereadEntry(table, result, ruled as Entry, ruling);
  else table.announce({ type: 'resultReread', result: ruled });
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
    if (entry.kind === 'harm') return rescratch(table, entry, all);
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

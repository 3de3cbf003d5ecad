// The narrator's last word on a prompt or a roll (G1, G3).
import * as z from 'zod';
import { characterIn, type EditsOf } from '#cast';
import { id, known, LIMITS, namesOf, refuse } from '#kernel';
import {
  entryIn,
  reopenResult,
  rereadCommand,
  restoreOne,
  resultOf,
  standingFollowers,
  voidedWith,
  voidOne,
  wasRepaired,
  withRevivedBack,
} from '#ledger';
import type { LedgerEntry, ResultRules } from '#ledger';
import { isQuick, MOST } from '../character/character.ts';
import { command } from '../define-command.ts';
import type { MatrixResult, RolledSide } from '../events.ts';
import { threshold } from '../fields.ts';
import { refundTurn, useTurnAgain } from '../fight/turns.ts';
import { clearDetail, rewrite } from '../lore/lore.ts';
import { concerned, detailsIn, isFollowUp } from '../queries.ts';
import type { ActionMatrix, MatrixTable } from '../state.ts';
import { openTask, report, withdrawTasks } from '../tasks.ts';
import { OUTCOMES, scoreOf, succeeds } from './outcomes.ts';
import { plainTerms } from './pool.ts';
import { carryOut, earnDetail, readDice } from './results.ts';

/** Withdraws what waits because of a roll, and clears the Details that came of it. */
function clearAftermath(table: MatrixTable, { id, details }: MatrixResult, keepsDetails = false) {
  const shelved = {
    tasks: table.play.tasks.filter(({ cause }) => cause === id),
    details: keepsDetails
      ? []
      : detailsIn(table.campaign).filter((detail) => details.includes(detail.id)),
  };
  withdrawTasks(table, ({ cause }) => cause === id);
  for (const detail of shelved.details) clearDetail(table, detail.id);
  return shelved;
}

function voidRoll(table: MatrixTable, result: MatrixResult, along?: string): void {
  table.announce({
    type: 'rollShelved',
    result: result.id,
    shelved: clearAftermath(table, result),
  });
  voidOne(table, result.id, along);
  for (const { character, turn } of result.sides) refundTurn(table, character, turn);
}

function restoreRoll(table: MatrixTable, { id, sides, shelved }: MatrixResult): void {
  restoreOne(table, id);
  for (const { character, turn } of sides) useTurnAgain(table, character, turn);
  for (const detail of shelved?.details ?? []) rewrite(table, detail);
  for (const { id, cause, ...task } of shelved?.tasks ?? []) {
    // What had been put into a roll was refunded, so it is asked for afresh.
    const fresh =
      task.kind === 'call'
        ? { ...task, sides: task.sides.map(({ declared, ...side }) => side) }
        : task;
    openTask(table, fresh, cause);
  }
}

const isAskedAgain = ({ aim }: MatrixResult) => isFollowUp(aim) || aim.kind === 'craft';

/** The wound that a save was against has been taken and healed, and is not to be taken again. */
const isHealed = ({ play }: MatrixTable, { id, aim }: MatrixResult) =>
  aim.kind === 'wound' && wasRepaired(entryIn(play, id), 'wounds');

export const results: ResultRules<ActionMatrix> = {
  namesIn: ({ sides }) => namesOf(sides),
  most: (_, field) =>
    field === 'kit' ? LIMITS.things : field === 'wounds' ? MOST.wounds : undefined,

  /** Blows can be confirmed in any order, so the hits that remain decide whether a foe stays down. */
  follow(_, { ratings, hits }, after) {
    const isRecounted = isQuick(ratings) && hits >= ratings.toughness && after.hits < hits;
    return isRecounted ? { out: after.hits >= ratings.toughness } : undefined;
  },

  rereadWithFaces(table, entry, index, all) {
    const side = known(entry.sides[index]);
    const { length } = side.pool;
    const faces = side.faces.map((_, pool) => all.slice(pool * length, (pool + 1) * length));
    reread(table, { ...entry, sides: entry.sides.with(index, { ...side, faces }) }, {});
  },

  void(table, result) {
    for (const later of standingFollowers(table.play, result.id)) voidRoll(table, later, result.id);
    voidRoll(table, result);
    if (!isAskedAgain(result) || isHealed(table, result)) return;
    // The wound, the threat or the spell is still there, so its roll is asked for again.
    const { aim, about, threshold, cause } = result;
    const { character, test } = known(result.sides[0]);
    openTask(
      table,
      { kind: 'call', sides: [{ character, ...plainTerms(test) }], aim, about, threshold },
      cause,
    );
  },

  restore(table, result) {
    if (isAskedAgain(result)) refuse('That roll was asked for again, so it cannot be put back.');
    // Format 1 did not store what a void took back.
    if (!result.shelved)
      refuse('That roll was voided by an earlier version. Edit the sheets instead.');
    for (const roll of [result, ...voidedWith(table.play, result.id)]) restoreRoll(table, roll);
  },
};

/** With the disadvantage lifted the first pool counts, since it would have been the only one. */
function withDisadvantage(side: RolledSide, disadvantage = side.disadvantage): RolledSide {
  if (disadvantage && side.faces.length < 2)
    refuse('Disadvantage needs a second pool. Void the roll and ask for it again.');
  return { ...side, disadvantage, score: scoreOf(side.faces.slice(0, disadvantage ? 2 : 1)) };
}

const fields = {
  threshold,
  /** One for each side. */
  disadvantage: z.array(z.boolean()).max(2),
  outcome: z.enum(OUTCOMES),
};

function reread(
  table: MatrixTable,
  entry: LedgerEntry<MatrixResult>,
  ruling: EditsOf<typeof fields>,
): void {
  const before = resultOf(entry);
  const threshold = ruling.threshold ?? before.threshold;
  const sides = before.sides.map((side, index) =>
    withDisadvantage(side, ruling.disadvantage?.[index]),
  );
  const read = readDice(sides, threshold);
  const outcome = ruling.outcome ?? read;
  const ruled = { ...before, sides, threshold, outcome, overruled: outcome !== read };
  if (outcome === before.outcome) return table.announce({ type: 'resultReread', result: ruled });

  // One success is as good as another for a free Detail, so it stays, written or not.
  const keepsDetail = succeeds(outcome) && succeeds(before.outcome);
  const result = { ...ruled, choice: null, details: keepsDetail ? before.details : [] };
  table.announce({ type: 'resultReread', result });
  withRevivedBack(table, () => {
    for (const later of standingFollowers(table.play, result.id)) voidRoll(table, later);
    clearAftermath(table, before, keepsDetail);
    reopenResult(table, result.id, ({ field }) => keepsDetail && field === 'freeDetail');
  });
  const { character, name } = known(sides[0]);
  if (!table.play.characters[character]) refuse(`Restore ${name} first, to take what comes of it.`);
  if (!keepsDetail) earnDetail(table, result);
  if (!isHealed(table, result)) carryOut(table, result);
}

export const correctionCommands = {
  /** Clears any prompt (G1). */
  dismiss: command('narrator', { task: id }, (table, { task }) => {
    const dismissed =
      table.play.tasks.find(({ id }) => id === task) ??
      refuse('That has been settled already.', 'expired');
    const names = concerned(dismissed).map((id) => characterIn(table.play, id).name);
    withdrawTasks(table, (other) => other === dismissed);
    report(table, { fact: 'dismissed', task: dismissed.kind, names });
  }),

  rereadResult: rereadCommand<ActionMatrix, typeof fields>(fields, reread),
};

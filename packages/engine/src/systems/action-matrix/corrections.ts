// The narrator's last word on a prompt or a roll (G1, G3).
import { z } from 'zod';
import { id } from '../../kernel/fields.ts';
import { known, refuse } from '../../kernel/refusal.ts';
import { resultIn } from './evolve.ts';
import { command, threshold } from './fields.ts';
import { open, withdraw } from './matters.ts';
import { OUTCOMES, scoreOf, succeeds } from './outcomes.ts';
import { followUps, isCorrectable, isFollowUp } from './reach.ts';
import { carryOut, earnDetail, readDice } from './results.ts';
import { characterIn, concerned } from './standing.ts';
import type { MatrixTable, Result, RolledSide, Trace } from './state.ts';
import { reverse, tell } from './traces.ts';

function correctable(table: MatrixTable, id: string): Result {
  const result = resultIn(table.play, id);
  return result && isCorrectable(table.play, result)
    ? result
    : refuse('Play has moved on from that roll. Mend it by changing the sheet.', 'expired');
}

function undoOutcome(table: MatrixTable, result: Result): void {
  for (const later of followUps(table.play, result)) if (!later.void) strike(table, later);
  withdraw(table, ({ cause }) => cause === result.id);
  const cast = Object.values(table.play.characters);
  const before = cast.map(({ out, wounds }) => ({ out, wounds: wounds.length }));
  reverse(table, result.traces);
  // The recap has told of the harm, so it must tell of this too.
  cast.forEach(({ name, out, wounds }, index) => {
    const was = known(before[index]);
    if (wounds.length < was.wounds) tell(table, { fact: 'woundVoided', name, wound: was.wounds });
    if (was.out && !out) tell(table, { fact: 'fallVoided', name });
  });
}

function strike(table: MatrixTable, result: Result): void {
  const names = result.sides.map(({ name }) => name);
  table.announce({ type: 'rollVoided', result: result.id, names });
  undoOutcome(table, result);
  reverse(
    table,
    result.sides.flatMap(({ paid }) => paid),
  );
}

/** With the disadvantage lifted the first pool counts, since it would have been the only one. */
function withDisadvantage(side: RolledSide, disadvantage = side.disadvantage): RolledSide {
  if (disadvantage && side.faces.length < 2)
    refuse('Disadvantage needs a second pool. Void the roll and ask for it again.');
  return { ...side, disadvantage, score: scoreOf(side.faces.slice(0, disadvantage ? 2 : 1)) };
}

const isOfDetail = (trace: Trace) =>
  trace.kind === 'detail' || (trace.kind === 'flag' && trace.flag === 'freeDetail');

export const correctionCommands = {
  /** G1: clears any prompt. */
  dismiss: command('narrator', { matter: id }, (table, { matter }) => {
    const dismissed =
      table.play.matters.find(({ id }) => id === matter) ??
      refuse('That has been settled already.', 'expired');
    const names = concerned(dismissed).map((id) => characterIn(table.play, id).name);
    withdraw(table, (other) => other === dismissed);
    tell(table, { fact: 'dismissed', matter: dismissed.kind, names });
  }),

  voidRoll: command('narrator', { result: id }, (table, { result }) => {
    const voided = correctable(table, result);
    const { aim, about, threshold, cause } = voided;
    strike(table, voided);
    if (!isFollowUp(aim) && aim.kind !== 'craft') return;
    // The wound, the threat or the spell is still there, so its roll is asked for again.
    const { character, test } = known(voided.sides[0]);
    const sides = [{ character, test, bonus: [], disadvantage: false }];
    open(table, { kind: 'call', sides, aim, about, threshold }, cause);
  }),

  rereadRoll: command(
    'narrator',
    {
      result: id,
      threshold: threshold.optional(),
      /** One for each side. */
      disadvantage: z.array(z.boolean()).max(2).default([]),
      outcome: z.enum(OUTCOMES).optional(),
    },
    (table, ruling) => {
      const before = correctable(table, ruling.result);
      const threshold = ruling.threshold ?? before.threshold;
      const sides = before.sides.map((side, index) =>
        withDisadvantage(side, ruling.disadvantage[index]),
      );
      const read = readDice(sides, threshold);
      const outcome = ruling.outcome ?? read;
      const result = { ...before, sides, threshold, outcome, overruled: outcome !== read };
      if (outcome === before.outcome) return table.announce({ type: 'rollReread', result });
      // One success is as good as another for a free Detail, so it stays, written or not.
      const keepsDetail = succeeds(outcome) && succeeds(before.outcome);
      const kept = before.traces.filter((trace) => keepsDetail && isOfDetail(trace));
      const { choice, ...unsettled } = { ...result, traces: kept };
      table.announce({ type: 'rollReread', result: unsettled });
      undoOutcome(table, {
        ...before,
        traces: before.traces.filter((trace) => !kept.includes(trace)),
      });
      if (!keepsDetail) earnDetail(table, unsettled);
      carryOut(table, unsettled);
    },
  ),
};

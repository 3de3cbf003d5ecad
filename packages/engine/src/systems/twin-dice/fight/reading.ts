// The second half of a round: the narrator steps down the list (T6, T9).
import { whoIs } from '#cast';
import { requireFight } from '#fight';
import { id, known, ownWords, refuse, say, type Worded } from '#kernel';
import { HARM } from '../checks/outcomes.ts';
import { answer } from '../define-command.ts';
import type { Entry, Reading } from '../events.ts';
import { harmFields, inflict } from '../harm/harm.ts';
import type { Combat, TwinDiceTable } from '../state.ts';
import { OUTCOME_WORDS } from '../wording.ts';
import { presentTarget } from './declarations.ts';
import { absence, currentEntry, isHarmful, usualHarm } from './queries.ts';

const read = (table: TwinDiceTable, entry: Entry, reading: Reading) =>
  table.announce({ type: 'entryRead', entry, reading });

/** The attempt of someone who has fallen or left fails by itself. */
export function passOverAbsent(table: TwinDiceTable, combat: Combat): void {
  for (let entry; (entry = currentEntry(combat));) {
    const absent = absence(table.play, entry.who);
    if (!absent) return;
    read(table, entry, { kind: 'lapsed', reason: '', absent });
  }
}

function checkHarm(setup: Worded, entry: Entry, total: number, hasTarget: boolean): void {
  if (total === 0 && !(hasTarget && isHarmful(entry))) return;
  const { least, most } = HARM[entry.outcome];
  if (most === 0 && total > 0) refuse('A failure inflicts nothing.');
  if (total < least || total > most) {
    const outcome = OUTCOME_WORDS[entry.outcome].name.toLowerCase();
    refuse(
      `A ${outcome} inflicts ${least} to ${most} ${say(setup, 'wounds and stress')} in all, not ${total}.`,
    );
  }
  if (!hasTarget) refuse('Choose who takes the harm.');
}

export const readingCommands = {
  /** With no fields this is Next: the usual harm, to the target that was named. */
  readAttempt: answer(
    'narrator',
    ['read'],
    { target: id.optional(), ...harmFields },
    (table, { target: chosen, wounds, stress, confirmed }) => {
      const entry = known(currentEntry(requireFight(table)));
      const isUsual = wounds === undefined && stress === undefined;
      const absent = !chosen && entry.target && absence(table.play, entry.target);
      if (absent && !wounds && !stress)
        return read(table, entry, { kind: 'prevented', reason: '', absent });

      const aimedAt = chosen ?? entry.target?.id;
      const target = aimedAt ? presentTarget(table, aimedAt) : null;
      const amount =
        isUsual && target ? usualHarm(entry) : { action: wounds ?? 0, approach: stress ?? 0 };
      const total = amount.action + amount.approach;
      checkHarm(table.setup, entry, total, target !== null);
      read(table, entry, { kind: 'read', target: target && whoIs(target) });
      if (target && total)
        inflict(table, target, { amount, cause: entry.id, words: '' }, confirmed);
    },
  ),

  /** T13: the target of this attempt flees before it lands. */
  pullOut: answer('narrator', ['read'], {}, (table) => {
    const { target } = known(currentEntry(requireFight(table)));
    const { id, name } = presentTarget(table, target?.id ?? refuse('This attempt has no target.'));
    table.announce({ type: 'fightersGaveUp', characters: [id], names: [name], how: 'flight' });
  }),

  preventAttempt: answer('narrator', ['read'], { reason: ownWords }, (table, { reason }) => {
    read(table, known(currentEntry(requireFight(table))), { kind: 'prevented', reason });
  }),
};

// G3: the same dice under another ruling, or a roll made void.
import { z } from 'zod';
import { found } from '../../campaign/cast.ts';
import { id, line } from '../../kernel/fields.ts';
import { refuse } from '../../kernel/refusal.ts';
import { LIMITS } from '../../limits.ts';
import { rowsOf, showRows } from './attempt-tables.ts';
import { twin } from './character.ts';
import { running } from './combat.ts';
import { command } from './fields.ts';
import { takeBack } from './harm.ts';
import { outcomeOf } from './outcomes.ts';
import { attemptIn, isCorrectable, isHarmful } from './standing.ts';
import type { Attempt, Entry, TwinDiceTable } from './state.ts';

/** An entry that has been read is put back on the list, and its harm is taken back. */
function reopened(table: TwinDiceTable, attemptId: string): Attempt | Entry {
  const attempt = attemptIn(table.play, attemptId);
  if (!attempt || attempt.void || ('place' in attempt && !isCorrectable(running(table), attempt)))
    refuse('That attempt can no longer be corrected. Edit the sheets instead.', 'expired');
  if ('place' in attempt && attempt.reading) {
    table.announce({ type: 'entryReopened', attempt: attempt.id, who: attempt.who });
    const harm = table.play.harms.find((dealt) => dealt.attempt === attempt.id);
    if (harm) takeBack(table, harm);
  }
  return attempt;
}

/** A row with another intent keeps the target only if both mean harm. Otherwise a parry would turn into self-harm. */
function aimedAnew(entry: Entry, intent = entry.intent): Pick<Entry, 'intent' | 'target'> {
  if (intent === entry.intent || (isHarmful(entry) && isHarmful({ intent })))
    return { intent, target: entry.target };
  return { intent, target: intent === 'defend' ? entry.who : null };
}

const rowName = line("A row's name", LIMITS.name).optional();

export const correctionCommands = {
  rereadAttempt: command(
    'narrator',
    { attempt: id, action: rowName, approach: rowName, harder: z.boolean().optional() },
    (table, { attempt: attemptId, ...ruling }) => {
      const attempt = reopened(table, attemptId);
      const character = found(table.play.characters, attempt.who.id);
      const rows = twin((kind) => {
        const name = ruling[kind];
        if (!name || name === attempt[kind].row.name) return attempt[kind].row;
        return (
          rowsOf(table, character)[kind].find((row) => row.name === name) ??
          refuse(`${character.name} has no ${kind} called "${name}".`)
        );
      });
      showRows(table, character, rows);
      const reread = {
        ...attempt,
        ...twin((kind) => ({ ...attempt[kind], row: rows[kind] })),
        ...('place' in attempt && aimedAnew(attempt, rows.action.intent)),
        harder: ruling.harder ?? attempt.harder,
      };
      const outcome = outcomeOf(reread, attempt.faces);
      table.announce({ type: 'attemptReread', attempt: { ...reread, outcome } });
    },
  ),

  voidAttempt: command('narrator', { attempt: id }, (table, { attempt }) => {
    table.announce({ type: 'attemptVoided', attempt, who: reopened(table, attempt).who });
  }),
};

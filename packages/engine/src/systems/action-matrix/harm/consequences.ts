// What comes of a blow, which the narrator confirms or changes (M20).
import * as z from 'zod';
import { characterIn } from '#cast';
import { distinctIds, LIMITS, optionalLine, refuse, wholeNumber } from '#kernel';
import { MOST, type Character } from '../character/character.ts';
import { BOON_MARGIN, type Outcome } from '../checks/outcomes.ts';
import { answer, command } from '../define-command.ts';
import type { Consequence, MatrixResult, TaskOf } from '../events.ts';
import { imposeDetail } from '../lore/lore.ts';
import { consequencesIn } from '../queries.ts';
import type { MatrixTable } from '../state.ts';
import { closeTask, openTask, report } from '../tasks.ts';
import { takeOut } from './threats.ts';
import { harm } from './wounds.ts';

type Usual = Partial<Record<Outcome, Pick<Consequence, 'hits' | 'detail'>>>;

const OF_A_STRIKE: Usual = {
  mixed: { hits: 1, detail: 'Left open' },
  success: { hits: 1, detail: '' },
  boon: { hits: 2, detail: '' },
};
const OF_A_SAVE: Usual = {
  failure: { hits: 1, detail: '' },
  mixed: { hits: 0, detail: 'Knocked off balance' },
};

export function proposeConsequence(
  table: MatrixTable,
  roller: Character,
  { id, aim, outcome, sides: [save, blow] }: MatrixResult,
): void {
  const usual = (aim.kind === 'strike' ? OF_A_STRIKE : OF_A_SAVE)[outcome];
  if (!usual) return;
  const victim = 'target' in aim ? aim.target : roller.id;
  const grave = !!save && !!blow && blow.score >= save.score + BOON_MARGIN;
  const proposed = { hits: usual.hits, detail: usual.detail, grave, out: false };
  openTask(table, { kind: 'consequence', character: roller.id, victim, proposed }, id);
}

function confirm(
  table: MatrixTable,
  task: TaskOf<'consequence'>,
  ruling: Partial<Consequence> = {},
): void {
  const { proposed, cause } = task;
  const { hits = proposed.hits, grave = proposed.grave } = ruling;
  const { out = proposed.out, detail = proposed.detail } = ruling;
  const victim = characterIn(table.play, task.victim);
  closeTask(table, task);
  if (
    hits !== proposed.hits ||
    !grave !== !proposed.grave ||
    out !== proposed.out ||
    !detail !== !proposed.detail
  )
    report(table, { fact: 'consequenceChanged', name: victim.name });
  if (detail) imposeDetail(table, characterIn(table.play, task.character), detail, cause);
  harm(table, victim, { hits, grave }, cause);
  if (out) takeOut(table, victim, cause);
}

export const consequenceCommands = {
  /** Whatever is left out is as the rules propose. */
  confirmConsequence: answer(
    'narrator',
    ['consequence'],
    {
      hits: wholeNumber('The harm', 0, MOST.hits).optional(),
      grave: z.boolean().optional(),
      out: z.boolean().optional(),
      detail: optionalLine('The Detail', LIMITS.title).optional(),
    },
    (table, ruling, { task }) => confirm(table, task, ruling),
  ),

  /** Names those that the narrator saw, so that one arriving at the same moment is not confirmed unseen. */
  confirmConsequences: command(
    'narrator',
    { tasks: distinctIds(2 * MOST.tasks) },
    (table, { tasks }) => {
      const seen = consequencesIn(table.play).filter(({ id }) => tasks.includes(id));
      if (!seen.length) refuse('Those have been settled already.', 'expired');
      for (const task of seen) confirm(table, task);
    },
  ),
};

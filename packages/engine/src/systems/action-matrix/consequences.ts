// What comes of a blow, which the narrator confirms or changes (M20).
import { z } from 'zod';
import { distinctIds, optionalLine, wholeNumber } from '../../kernel/fields.ts';
import { refuse } from '../../kernel/refusal.ts';
import { LIMITS } from '../../limits.ts';
import { MOST, type Character } from './character.ts';
import { answer, command } from './fields.ts';
import { imposeDetail } from './lore.ts';
import { close, open } from './matters.ts';
import { BOON_MARGIN, type Outcome } from './outcomes.ts';
import { characterIn, consequencesIn } from './standing.ts';
import type { Consequence, MatrixTable, MatterOf, Result } from './state.ts';
import { takeOut } from './threats.ts';
import { tell } from './traces.ts';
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
  { id, aim, outcome, sides: [save, blow] }: Result,
): void {
  const usual = (aim.kind === 'strike' ? OF_A_STRIKE : OF_A_SAVE)[outcome];
  if (!usual) return;
  const victim = aim.kind === 'strike' ? aim.target : roller.id;
  const grave = !!save && !!blow && blow.score >= save.score + BOON_MARGIN;
  const proposed = { hits: usual.hits, detail: usual.detail, grave, out: false };
  open(table, { kind: 'consequence', character: roller.id, victim, proposed }, id);
}

function confirm(
  table: MatrixTable,
  matter: MatterOf<'consequence'>,
  ruling: Partial<Consequence> = {},
): void {
  const { proposed, cause } = matter;
  const { hits = proposed.hits, grave = proposed.grave } = ruling;
  const { out = proposed.out, detail = proposed.detail } = ruling;
  const victim = characterIn(table.play, matter.victim);
  close(table, matter);
  if (
    hits !== proposed.hits ||
    !grave !== !proposed.grave ||
    out !== proposed.out ||
    !detail !== !proposed.detail
  )
    tell(table, { fact: 'consequenceChanged', name: victim.name });
  if (detail) imposeDetail(table, characterIn(table.play, matter.character), detail, cause);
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
    (table, ruling, { matter }) => confirm(table, matter, ruling),
  ),

  /** Names those that the narrator saw, so that one arriving at the same moment is not confirmed unseen. */
  confirmConsequences: command(
    'narrator',
    { matters: distinctIds(2 * MOST.matters) },
    (table, { matters }) => {
      const seen = consequencesIn(table.play).filter(({ id }) => matters.includes(id));
      if (!seen.length) refuse('Those have been settled already.', 'expired');
      for (const matter of seen) confirm(table, matter);
    },
  ),
};

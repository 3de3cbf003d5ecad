import { commandsFor } from '../kernel/command.ts';
import { distinctIds, id, line, optionalPassage } from '../kernel/fields.ts';
import type { Shapes } from '../kernel/types.ts';
import { LIMITS } from '../limits.ts';
import { checkRoom, itemOf } from './lists.ts';
import { papersOf } from './papers.ts';
import { pictureId } from './pictures.ts';
import { circleOf } from './seats.ts';

const { command } = commandsFor<Shapes>();

export const handoutCommands = {
  /** For everyone, including those who join later, unless `to` names seats. */
  giveHandout: command(
    'narrator',
    {
      title: line('The title', LIMITS.title),
      text: optionalPassage('The handout', LIMITS.note).default(''),
      picture: pictureId.optional(),
      to: distinctIds(LIMITS.seats).min(1, 'Choose who gets it.').optional(),
    },
    (table, { to, ...fields }) => {
      const { campaign } = table;
      const handout = { id: table.newId('h'), ...fields };
      checkRoom(
        [...campaign.handouts, ...papersOf(table.state, campaign.narrator).handouts],
        LIMITS.handouts,
        'handouts',
      );
      if (!to) return table.announce({ type: 'handoutGiven', handout });
      const { seats, circle } = circleOf(table, to);
      table.confide(seats, {
        type: 'handoutSlipped',
        handout: { ...handout, to: { seats, names: circle.to } },
      });
    },
  ),

  withdrawHandout: command('narrator', { handout: id }, (table, { handout }) => {
    const { handouts, narrator } = table.campaign;
    const { to } = itemOf(
      [...handouts, ...papersOf(table.state, narrator).handouts],
      handout,
      'handout',
    );
    if (to) table.confide(to.seats, { type: 'slippedHandoutWithdrawn', handout });
    else table.announce({ type: 'handoutWithdrawn', handout });
  }),
};

import { commandsFor } from '../kernel/command.ts';
import { passage } from '../kernel/fields.ts';
import { refuse } from '../kernel/refusal.ts';
import type { Shapes } from '../kernel/types.ts';
import { actingSeat } from './cast.ts';

const { command } = commandsFor<Shapes>();

export const talkCommands = {
  say: command('anyone', { text: passage('Your message') }, (table, { text }) => {
    table.announce({ type: 'said', name: actingSeat(table).name, text });
  }),

  /** G9: the event names nobody, and a commit never records its sender. */
  pause: command('anyone', {}, (table) => {
    if (table.campaign.paused) refuse('The table is already paused.', 'expired');
    table.announce({ type: 'tablePaused' });
  }),

  resume: command('narrator', {}, (table) => {
    if (!table.campaign.paused) refuse('The table is not paused.', 'expired');
    table.announce({ type: 'tableResumed' });
  }),
};

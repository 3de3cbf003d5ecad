import { checkRoom, commandsFor, id, itemOf, LIMITS, line, refuse, wholeNumber } from '#kernel';
import type { Shapes } from '#kernel';

const { command } = commandsFor<Shapes>();

export const progressCommands = {
  startProgress: command(
    'narrator',
    {
      title: line("The clock's name", LIMITS.title),
      segments: wholeNumber('Segments', 2, LIMITS.segments),
    },
    (table, fields) => {
      checkRoom(table.campaign.progress, LIMITS.progressClocks, 'clocks');
      table.announce({
        type: 'progressSet',
        progress: { id: table.newId('g'), ...fields, filled: 0 },
      });
    },
  ),

  fillProgress: command(
    'narrator',
    { progress: id, filled: wholeNumber('The filled part', 0, LIMITS.segments) },
    (table, { progress, filled }) => {
      const clock = itemOf(table.campaign.progress, progress, 'clock');
      if (filled > clock.segments) refuse(`That clock has ${clock.segments} segments.`);
      table.announce({ type: 'progressSet', progress: { ...clock, filled } });
    },
  ),

  removeProgress: command('narrator', { progress: id }, (table, { progress }) => {
    table.announce({
      type: 'progressRemoved',
      progress: itemOf(table.campaign.progress, progress, 'clock').id,
    });
  }),
};

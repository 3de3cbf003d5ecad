// No event here names anyone, and a commit never records its sender (G9).
import * as z from 'zod';
import { checkRoom, commandsFor, id, itemOf, LIMITS, line, refuse, type Shapes } from '#kernel';

const { command } = commandsFor<Shapes>();

export const safetyCommands = {
  pause: command('seated', {}, (table) => {
    if (table.campaign.paused) refuse('The table is already paused.', 'expired');
    table.announce({ type: 'tablePaused' });
  }),

  resume: command('narrator', {}, (table) => {
    if (!table.campaign.paused) refuse('The table is not paused.', 'expired');
    table.announce({ type: 'tableResumed' });
  }),

  addTopic: command(
    'seated',
    { text: line('The topic', LIMITS.title), treatment: z.enum(['leaveOut', 'offScreen']) },
    (table, fields) => {
      checkRoom(table.campaign.topics, LIMITS.topics, 'topics');
      table.announce({ type: 'topicAdded', topic: { id: table.newId('x'), ...fields } });
    },
  ),

  removeTopic: command('narrator', { topic: id }, (table, { topic }) => {
    table.announce({
      type: 'topicRemoved',
      topic: itemOf(table.campaign.topics, topic, 'topic').id,
    });
  }),
};

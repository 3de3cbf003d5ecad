import { commandsFor } from '../kernel/command.ts';
import { line, optionalPassage } from '../kernel/fields.ts';
import { refuse } from '../kernel/refusal.ts';
import type { Table } from '../kernel/table.ts';
import type { Shapes } from '../kernel/types.ts';
import { LIMITS } from '../limits.ts';

function endScene(table: Table): void {
  const { id, title } = table.campaign.scene ?? refuse('No scene is running.', 'expired');
  table.announce({ type: 'sceneEnded', scene: id, title });
}

const { command } = commandsFor<Shapes>();

export const sceneCommands = {
  startScene: command(
    'narrator',
    {
      title: line("The scene's title", LIMITS.title),
      text: optionalPassage("The scene's text").default(''),
    },
    (table, { title, text }) => {
      if (table.campaign.scene) endScene(table);
      table.announce({ type: 'sceneStarted', scene: { id: table.newId('n'), title, text } });
    },
  ),

  endScene: command('narrator', {}, endScene),

  startSession: command('narrator', {}, (table) => {
    if (table.campaign.inSession) refuse('A session is already running.', 'expired');
    table.announce({ type: 'sessionStarted', number: table.campaign.sessions + 1 });
  }),

  endSession: command('narrator', {}, (table) => {
    if (!table.campaign.inSession) refuse('No session is running.', 'expired');
    table.announce({ type: 'sessionEnded', number: table.campaign.sessions });
  }),
};

import { z } from 'zod';
import { commandsFor } from './command.ts';
import { refuse } from './refusal.ts';
import type { Shapes } from './types.ts';

const { command } = commandsFor<Shapes>();

export const undoCommands = {
  /** Names the step, so that a move landing at the same moment is not taken back instead. */
  undo: command('narrator', { step: z.int() }, (table, { step }) => {
    const { undoable, rewinds, secrets } = table.state;
    const rewind =
      rewinds.at(-1) ??
      refuse('Undo stops at the last roll or reveal. Correct or void the result instead.');
    if (undoable.at(-1) !== step)
      refuse('Something else has happened since. Look again before undoing.', 'expired');

    table.announce({ type: 'stepUndone', step, play: rewind.play, rolls: rewind.rolls });
    const restored = (compartment: string) => ({
      type: 'secretRestored',
      secret: rewind.secrets[compartment] ?? table.system.emptySecret(),
    });
    const { server, ...others } = secrets;
    for (const compartment of Object.keys(others)) {
      table.confide(
        compartment === 'narrator' ? compartment : [compartment],
        restored(compartment),
      );
    }
    // Last, because the server's compartment follows all the events above.
    if (server) table.confide('server', restored('server'));
    table.system.undone?.(table);
  }),
};

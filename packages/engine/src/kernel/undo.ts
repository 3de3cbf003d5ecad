import * as z from 'zod';
import { commandsFor } from './command.ts';
import { refuse } from './refusal.ts';
import type { Shapes } from './state.ts';

const { command } = commandsFor<Shapes>();

export const undoCommands = {
  /** Names the step, so that a move landing at the same moment is not taken back instead. */
  undo: command('narrator', { step: z.int() }, (table, { step }) => {
    const { undoable } = table.state;
    if (!undoable.length)
      refuse('Undo stops at the last roll or reveal. Correct or void the result instead.');
    if (undoable.at(-1) !== step)
      refuse('Something else has happened since. Look again before undoing.', 'expired');
    table.announce({ type: 'stepUndone', step });
    table.system.undone?.(table, step);
  }),
};

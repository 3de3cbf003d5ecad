import * as z from 'zod';
import { actingSeat } from '#campaign';
import { wholeNumber } from '#kernel';
import { command } from './define-command.ts';
import { ASK_LEVELS } from './setup.ts';

export const settingCommands = {
  setWindowSeconds: command(
    'narrator',
    { seconds: wholeNumber('The time to interrupt', 0, 300) },
    (table, { seconds }) => {
      table.announce({ type: 'setupChanged', changes: { windowSeconds: seconds } });
    },
  ),

  setAskLevel: command('anyone', { level: z.enum(ASK_LEVELS) }, (table, { level }) => {
    table.announce({
      type: 'setupChanged',
      changes: { asking: { ...table.setup.asking, [actingSeat(table).id]: level } },
    });
  }),
};

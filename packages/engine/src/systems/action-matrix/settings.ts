import { allDiffer, checkSeen, differences, folded, refuse, seen, shape } from '#kernel';
import { command } from './define-command.ts';
import { settings } from './fields.ts';
import { attackRows, healingRows } from './setup.ts';

export const settingCommands = {
  /** The names, the array, the starting points and the optional parts (M1, M2, M10). */
  changeSettings: command(
    'narrator',
    { changes: shape(settings).partial(), seen },
    (table, wanted) => {
      const rows = { attacks: attackRows(table.setup), heals: healingRows(table.setup) };
      const current = { gentleFights: false, ...table.setup, ...rows };
      checkSeen(current, wanted.seen);
      const changes = differences(current, wanted.changes);
      const { actions, approaches } = { ...table.setup, ...changes };
      if (!allDiffer([...actions, ...approaches].map(folded)))
        refuse('Each action and approach needs a name of its own.');
      if (Object.keys(changes).length) table.announce({ type: 'setupChanged', changes });
    },
  ),
};

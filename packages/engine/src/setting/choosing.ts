// Changing a table's setting.
import * as z from 'zod';
import { commandsFor, id, isSame, refuse, type Shapes, type Table } from '#kernel';
import { documentsOf } from '../campaign/documents.ts';
import { entryIn, settingId } from './fields.ts';
import { settingAt, settingFor, SHIPPED } from './shipped.ts';
import { settingTag, type Setting } from './state.ts';

function adopt(table: Table, setting: Setting, was: Setting, isOwn: boolean): void {
  const { id, name, look, words, part } = setting;
  const changes = { words, ...table.system.setting?.adopt?.(table, part, was.part) };
  const isEdit = isOwn && name === was.name;
  table.announce({ type: 'setupChanged', changes, untold: true });
  table.announce({
    type: 'settingChosen',
    setting: { id, name, ...(isOwn && { revision: table.state.seq + 1 }) },
    // An edit leaves alone a look that was chosen apart from the setting.
    look: isEdit && look === was.look ? table.campaign.look : look,
    ...(isEdit && { isEdit }),
    // The choice that is made with the table is no part of its story.
    ...(table.state.seq === 1 && { untold: true }),
  });
}

const { command } = commandsFor<Shapes>();

export const settingCommands = {
  chooseSetting: command(
    'narrator',
    { setting: z.enum([...settingId.options, 'own']) },
    (table, { setting }) => {
      const chosen =
        setting === 'own'
          ? documentsOf(table.state, 'narrator').ownSetting?.setting
          : settingFor(table.system.id, SHIPPED[setting]);
      const was = settingAt(table);
      if (!chosen) refuse('This table has no setting of its own. Edit or import one first.');
      if (isSame(chosen, was) && (setting === 'own') === Boolean(table.campaign.setting?.revision))
        refuse('That is the setting already.', 'expired');
      adopt(table, chosen, was, setting === 'own');
    },
  ),

  /** The reader has held it to its schema already. `seen` is the table's setting when the edit began. */
  keepSetting: command(
    'server',
    { seat: id, yaml: z.string(), setting: z.custom<Setting>(), seen: z.string().optional() },
    (table, { seat, seen, ...own }) => {
      if (seat !== table.campaign.narrator) refuse('Only the narrator can do that.', 'forbidden');
      if (seen !== undefined && seen !== settingTag(table.campaign))
        refuse('The setting was changed while you were editing it.', 'expired');
      const was = settingAt(table);
      table.confide('narrator', { type: 'settingKept', ...own });
      adopt(table, own.setting, was, true);
    },
  ),
};

/** For each system's `takeReadyMade`. */
export const readyMadeIn = <Sheet>(all: Record<string, Sheet>, key: string): Sheet =>
  entryIn(all, key) ?? refuse('This setting has no such character. Choose another.', 'expired');

import { commandsFor } from '../kernel/command.ts';
import { id } from '../kernel/fields.ts';
import type { Shapes } from '../kernel/types.ts';
import { campaignName, handChair } from './seats.ts';

const { command } = commandsFor<Shapes>();

export const arrivalCommands = {
  /** Makes a campaign playable from what one seat could see of it. That seat becomes the narrator. */
  reopenCopy: command('server', { seat: id, name: campaignName }, (table, { seat, name }) => {
    table.announce({ type: 'copyOpened', name });
    if (seat !== table.campaign.narrator) handChair(table, seat);
    table.confide('server', {
      type: 'secretRestored',
      secret: table.state.secrets.narrator ?? table.system.emptySecret(),
    });
    table.system.secretsLost?.(table);
    table.stopUndo();
  }),
};

import { pilotCommand } from '#autopilot';
import type { CommandOf } from '#kernel';
import { actionCommands } from './chain/acting.ts';
import { bidCommands } from './chain/bids.ts';
import { correctionCommands } from './chain/corrections.ts';
import { cueCommands } from './cues/cues.ts';
import { supportCommands } from './chain/simple-contest.ts';
import { windowCommands } from './chain/window.ts';
import { creationCommands } from './character/creation.ts';
import { editingCommands } from './character/editing.ts';
import { gearCommands } from './character/gear.ts';
import { checkCommands } from './checks/checks.ts';
import { resultCommands } from './checks/corrections.ts';
import { defeatCommands } from './fight/defeat.ts';
import { temperament } from './fields.ts';
import { listingCommands } from './setting/listing.ts';
import type { Contests } from './state.ts';
import { initiativeCommands } from './fight/initiative.ts';
import { movingOnCommands } from './fight/moving-on.ts';
import { partyCommands } from './fight/parties.ts';
import { attemptCommands } from './obstacles/attempts.ts';
import { obstacleCommands } from './obstacles/placing.ts';
import { settingCommands } from './settings.ts';

const pilot = { temperament: temperament.optional() };

export const commands = {
  ...creationCommands,
  ...editingCommands,
  ...gearCommands,
  ...settingCommands,
  ...listingCommands,
  ...obstacleCommands,
  ...attemptCommands,
  ...checkCommands,
  ...partyCommands,
  ...initiativeCommands,
  ...actionCommands,
  ...cueCommands,
  ...windowCommands,
  ...supportCommands,
  ...bidCommands,
  ...defeatCommands,
  ...correctionCommands,
  ...resultCommands,
  ...movingOnCommands,
  setAutopilot: pilotCommand<Contests, typeof pilot>(pilot),
};

export type ContestsCommand = CommandOf<typeof commands>;

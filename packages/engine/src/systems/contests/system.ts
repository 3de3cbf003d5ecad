import type { CommandOf } from '../../kernel/command.ts';
import type { System } from '../../kernel/system.ts';
import { actionCommands } from './actions.ts';
import { advance, rolled } from './advance.ts';
import { sheets } from './arrivals.ts';
import { autopilotCommands } from './autopilot/commands.ts';
import { autopilot } from './autopilot/policy.ts';
import { bidCommands, discardSeals } from './bids.ts';
import { checkCommands } from './checks.ts';
import { correctionCommands } from './corrections.ts';
import { creationCommands } from './creation.ts';
import { defeatCommands } from './defeat.ts';
import { fights } from './forecast.ts';
import { foes } from './foes/generator.ts';
import { initiativeCommands } from './initiative.ts';
import { odds } from './odds.ts';
import { movingOnCommands } from './moving-on.ts';
import { partyCommands } from './parties.ts';
import { practice } from './practice.ts';
import { rereadingCommands } from './rereading.ts';
import { settingCommands } from './settings.ts';
import { sheetCommands } from './sheets.ts';
import { supportCommands } from './simple-contest.ts';
import type { Contests } from './state.ts';
import { contestsView } from './view.ts';
import { STARTING_WEAPONS } from './weapons.ts';
import { forgetAnswers, windowCommands, windowTimer, windowTimeUp } from './window.ts';

const commands = {
  ...creationCommands,
  ...sheetCommands,
  ...settingCommands,
  ...checkCommands,
  ...partyCommands,
  ...initiativeCommands,
  ...actionCommands,
  ...windowCommands,
  ...supportCommands,
  ...bidCommands,
  ...defeatCommands,
  ...correctionCommands,
  ...rereadingCommands,
  ...movingOnCommands,
  ...autopilotCommands,
};

export type ContestsCommand = CommandOf<typeof commands>;

export const contests: System<Contests> = {
  ...contestsView,
  id: 'contests',
  stateVersion: 3,
  initial: () => ({
    setup: { weapons: STARTING_WEAPONS, windowSeconds: 12, asking: {}, pilots: {} },
    play: { characters: {}, totals: {}, results: [], contest: null, steps: 0 },
  }),
  commands,
  advance,
  rolled,
  timer: windowTimer,
  timeUp: windowTimeUp,
  undone: discardSeals,
  secretsLost(table) {
    discardSeals(table);
    forgetAnswers(table);
  },
  sheets,
  odds,
  autopilot,
  fights,
  foes,
  practice,
};

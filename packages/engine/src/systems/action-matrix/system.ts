import type { CommandOf } from '../../kernel/command.ts';
import type { System } from '../../kernel/system.ts';
import { advance } from './advance.ts';
import { sheets } from './arrivals.ts';
import { attackCommands } from './attacks.ts';
import { callCommands } from './calls.ts';
import { checkCommands } from './checks.ts';
import { consequenceCommands } from './consequences.ts';
import { correctionCommands } from './corrections.ts';
import { craftingCommands } from './crafting.ts';
import { creationCommands } from './creation.ts';
import { fightCommands } from './fights.ts';
import { foes } from './foes/generator.ts';
import { fights } from './forecast.ts';
import { kitCommands } from './kit.ts';
import { askAboutDetails, loreCommands, refundStruck } from './lore.ts';
import { odds } from './odds.ts';
import { rolled } from './results.ts';
import { settingCommands } from './settings.ts';
import { STARTING_SETUP } from './setup.ts';
import { restoreStarPoints, sheetCommands } from './sheets.ts';
import type { ActionMatrix } from './state.ts';
import { threatCommands } from './threats.ts';
import { actionMatrixView } from './view.ts';
import { woundCommands } from './wounds.ts';

const commands = {
  ...settingCommands,
  ...creationCommands,
  ...sheetCommands,
  ...kitCommands,
  ...checkCommands,
  ...callCommands,
  ...woundCommands,
  ...threatCommands,
  ...loreCommands,
  ...craftingCommands,
  ...fightCommands,
  ...attackCommands,
  ...consequenceCommands,
  ...correctionCommands,
};

export type MatrixCommand = CommandOf<typeof commands>;

export const actionMatrix: System<ActionMatrix> = {
  ...actionMatrixView,
  id: 'action-matrix',
  stateVersion: 2,
  initial: () => ({
    setup: STARTING_SETUP,
    play: { characters: {}, matters: [], results: [], wounding: null, fight: null, paid: {} },
  }),
  commands,
  advance,
  rolled,
  react(table, event) {
    if (event.type === 'sessionStarted') restoreStarPoints(table);
    if (event.type === 'sceneEnded') askAboutDetails(table);
    if (event.type === 'entryRemoved') refundStruck(table, event.entry);
  },
  sheets,
  odds,
  fights,
  foes,
};

import type { CommandOf } from '../../kernel/command.ts';
import type { System } from '../../kernel/system.ts';
import { advance, rolled } from './advance.ts';
import { rewriteLostTables } from './attempt-tables.ts';
import { attemptCommands } from './attempts.ts';
import { combatCommands } from './combat.ts';
import { correctionCommands } from './corrections.ts';
import { creationCommands, sheets } from './creation.ts';
import { declarationCommands } from './declarations.ts';
import { downtimeCommands } from './downtime.ts';
import { foes } from './foes/generator.ts';
import { fights } from './forecast.ts';
import { harmCommands } from './harm.ts';
import { odds } from './odds.ts';
import { readingCommands } from './reading.ts';
import { requestCommands } from './requests.ts';
import { sheetCommands } from './sheets.ts';
import type { TwinDice } from './state.ts';
import { twinDiceView } from './view.ts';

const commands = {
  ...creationCommands,
  ...sheetCommands,
  ...requestCommands,
  ...attemptCommands,
  ...harmCommands,
  ...combatCommands,
  ...declarationCommands,
  ...readingCommands,
  ...correctionCommands,
  ...downtimeCommands,
};

export type TwinDiceCommand = CommandOf<typeof commands>;

export const twinDice: System<TwinDice> = {
  ...twinDiceView,
  id: 'twin-dice',
  stateVersion: 1,
  initial: () => ({
    setup: { playersRollAtOnce: false },
    play: { characters: {}, requests: [], results: [], harms: [], combat: null, downtime: null },
  }),
  commands,
  advance,
  rolled,
  secretsLost: rewriteLostTables,
  sheets,
  odds,
  fights,
  foes,
};

import { moraleFields, pilotCommand } from '#autopilot';
import type { CommandOf } from '#kernel';
import { creationCommands } from './character/creation.ts';
import { editingCommands } from './character/editing.ts';
import { attemptCommands } from './checks/attempts.ts';
import { correctionCommands } from './checks/corrections.ts';
import { requestCommands } from './checks/requests.ts';
import { downtimeCommands } from './downtime/downtime.ts';
import { combatCommands } from './fight/combat.ts';
import { declarationCommands } from './fight/declarations.ts';
import { readingCommands } from './fight/reading.ts';
import { harmCommands } from './harm/harm.ts';
import type { TwinDice } from './state.ts';

export const commands = {
  ...creationCommands,
  ...editingCommands,
  ...requestCommands,
  ...attemptCommands,
  ...harmCommands,
  ...combatCommands,
  ...declarationCommands,
  ...readingCommands,
  ...correctionCommands,
  ...downtimeCommands,
  setAutopilot: pilotCommand<TwinDice, typeof moraleFields>(moraleFields),
};

export type TwinDiceCommand = CommandOf<typeof commands>;

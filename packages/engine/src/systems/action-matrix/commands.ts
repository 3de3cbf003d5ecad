import { moraleFields, pilotCommand } from '#autopilot';
import type { CommandOf } from '#kernel';
import { creationCommands } from './character/creation.ts';
import { editingCommands } from './character/editing.ts';
import { kitCommands } from './character/kit.ts';
import { callCommands } from './checks/calls.ts';
import { checkCommands } from './checks/checks.ts';
import { correctionCommands } from './checks/corrections.ts';
import { attackCommands } from './fight/attacks.ts';
import { roundCommands } from './fight/fights.ts';
import { consequenceCommands } from './harm/consequences.ts';
import { threatCommands } from './harm/threats.ts';
import { woundCommands } from './harm/wounds.ts';
import { loreCommands } from './lore/lore.ts';
import { settingCommands } from './settings.ts';
import { craftingCommands } from './spells/crafting.ts';
import type { ActionMatrix } from './state.ts';

export const commands = {
  ...settingCommands,
  ...creationCommands,
  ...editingCommands,
  ...kitCommands,
  ...checkCommands,
  ...callCommands,
  ...woundCommands,
  ...threatCommands,
  ...loreCommands,
  ...craftingCommands,
  ...roundCommands,
  ...attackCommands,
  ...consequenceCommands,
  ...correctionCommands,
  setAutopilot: pilotCommand<ActionMatrix, typeof moraleFields>(moraleFields),
};

export type MatrixCommand = CommandOf<typeof commands>;

import { defineSystem } from '#assembly';
import { advance, rolled } from './advance.ts';
import { autopilot } from './autopilot/policy.ts';
import { discardUnusedTables, rewriteLostTables } from './character/attempt-tables.ts';
import { sheets } from './character/creation.ts';
import { results } from './checks/corrections.ts';
import { trials } from './checks/trials.ts';
import { commands } from './commands.ts';
import { storedShapes } from './events.ts';
import { rejoin } from './fight/combat.ts';
import { fights } from './fight/forecast.ts';
import { practice } from './fight/practice.ts';
import { foes } from './foes/generator.ts';
import { odds } from './odds.ts';
import { setting } from './setting.ts';
import { twinDiceView } from './view.ts';

export const twinDice = defineSystem(twinDiceView, {
  id: 'twin-dice',
  stored: storedShapes,
  setup: { playersRollAtOnce: false },
  play: { requests: [], downtime: null },
  commands,
  advance,
  rolled,
  secretsLost: rewriteLostTables,
  afterRemoval: discardUnusedTables,
  afterReturn: rejoin,
  results,
  sheets,
  odds,
  orders: { turn: 'declare' },
  autopilot,
  fights,
  foes,
  trials,
  setting,
  practice,
});

import { defineSystem } from '#assembly';
import { advance } from './advance.ts';
import { autopilot } from './autopilot/policy.ts';
import { award, restoreStarPoints } from './character/editing.ts';
import { sheets } from './character/files.ts';
import { gear } from './character/kit.ts';
import { results } from './checks/corrections.ts';
import { rolled } from './checks/results.ts';
import { trials } from './checks/trials.ts';
import { commands } from './commands.ts';
import { storedShapes } from './events.ts';
import { fights } from './fight/forecast.ts';
import { orders } from './fight/orders.ts';
import { practice } from './fight/practice.ts';
import { foes } from './foes/generator.ts';
import { askAboutDetails, placeObstacle, refundStruck } from './lore/lore.ts';
import { odds } from './odds.ts';
import { setting, STARTING_SETUP } from './setting.ts';
import { actionMatrixView } from './view.ts';

export const actionMatrix = defineSystem(actionMatrixView, {
  id: 'action-matrix',
  stored: storedShapes,
  setup: STARTING_SETUP,
  play: { tasks: [], wounding: null, paid: {} },
  commands,
  advance,
  rolled,
  react(table, event) {
    if (event.type === 'sessionStarted') restoreStarPoints(table);
    if (event.type === 'sceneEnded') askAboutDetails(table);
    if (event.type === 'entryRemoved') refundStruck(table, event.entry);
  },

  results,
  sheets,
  placeObstacle,
  gear,
  reachMilestone: (table, characters) => award(table, characters, 'gold'),
  odds,
  orders,
  autopilot,
  fights,
  foes,
  trials,
  setting,
  practice,
});

import { defineSystem } from '#assembly';
import { advance, rolled } from './advance.ts';
import { autopilot } from './autopilot/policy.ts';
import { discardSeals } from './chain/bids.ts';
import { cueTimer, dropDueCue, followCue } from './cues/cues.ts';
import { forgetAnswers, windowTimer, windowTimeUp } from './chain/window.ts';
import { sheets } from './character/files.ts';
import { gear } from './character/gear.ts';
import { results } from './checks/corrections.ts';
import { trials } from './checks/trials.ts';
import { commands } from './commands.ts';
import { storedShapes } from './events.ts';
import { rally } from './fight/defeat.ts';
import { fights } from './fight/forecast.ts';
import { practice } from './fight/practice.ts';
import { foes } from './foes/generator.ts';
import { odds } from './odds.ts';
import { orders } from './orders/rules.ts';
import { firstList } from './setting/lists.ts';
import { FANTASY } from './setting/part.ts';
import { setting } from './setting/rules.ts';
import { contestsView } from './view.ts';

export const contests = defineSystem(contestsView, {
  id: 'contests',
  stored: storedShapes,
  setup: {
    weapons: firstList('weapons', FANTASY.weapons),
    spells: firstList('spells', FANTASY.spells),
    windowSeconds: 12,
    asking: {},
    pilots: {},
  },
  play: { totals: {}, fought: {}, steps: 0 },
  commands,
  advance,
  rolled,
  timer: (view) => windowTimer(view) ?? cueTimer(view),
  timeUp(table) {
    if (!followCue(table, true)) windowTimeUp(table);
  },
  undone(table) {
    discardSeals(table);
    dropDueCue(table);
  },
  secretsLost(table) {
    discardSeals(table);
    forgetAnswers(table);
  },
  react(table, { type }) {
    if (type === 'sceneStarted' && table.play.fight?.outcome)
      table.announce({ type: 'contestCleared' });
  },
  afterReturn: rally,

  results,
  sheets,
  gear,
  odds,
  autopilot,
  orders,
  fights,
  foes,
  trials,
  setting,
  practice,
});

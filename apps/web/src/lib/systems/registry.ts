import { known } from '@riposte/engine';
import type { Component } from 'svelte';
import type { Screens } from '$lib/table/screens.ts';

interface SystemEntry {
  id: string;
  name: string;
  pitch: string;
  /** A table downloads only its own system. */
  load(): Promise<{ screens: Screens }>;
  loadOdds?(): Promise<{ default: Component }>;
  /** Keeps it off the home page and out of the help. `/?system=<id>` still starts a table of it. */
  isExample?: boolean;
}

export const systems: SystemEntry[] = [
  {
    id: 'contests',
    name: 'Contests',
    pitch:
      'Interrupt any action, then settle it with a sealed bid of energy. For fights, trials, races and heists.',
    load: () => import('./contests/index.ts'),
    loadOdds: () => import('./contests/OddsPage.svelte'),
  },
  {
    id: 'twin-dice',
    name: 'Twin Dice',
    pitch:
      'Two dice and no arithmetic. Wounds scratch faces off your dice, and a whole round of combat rolls at once.',
    load: () => import('./twin-dice/index.ts'),
    loadOdds: () => import('./twin-dice/OddsPage.svelte'),
  },
  {
    id: 'action-matrix',
    name: 'Action Matrix',
    pitch:
      'Tap a cell of your six by six grid, roll its dice and keep the highest. For adventures in any genre.',
    load: () => import('./action-matrix/index.ts'),
    loadOdds: () => import('./action-matrix/OddsPage.svelte'),
  },
  {
    id: 'odd-or-even',
    name: 'Odd or Even',
    pitch: 'The smallest example of a rule system. Call a die in secret, then roll it.',
    load: () => import('./odd-or-even/index.ts'),
    isExample: true,
  },
];

export const listedSystems = systems.filter(({ isExample }) => !isExample);

export const systemNamed = (id: string) => known(systems.find((system) => system.id === id));

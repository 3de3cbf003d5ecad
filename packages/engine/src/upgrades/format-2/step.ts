import type { Step } from '../step.ts';
import { matrixUpgrades } from './action-matrix.ts';
import { contestsUpgrades } from './contests.ts';
import { sharedUpgrades } from './shared.ts';
import { twinDiceUpgrades } from './twin-dice.ts';

export const toFormat2: Step = {
  shared: sharedUpgrades,
  systems: {
    contests: contestsUpgrades,
    'twin-dice': twinDiceUpgrades,
    'action-matrix': matrixUpgrades,
  },
};

import { describeSystem } from '../../testing/suite.ts';
import { twinDice } from './system.ts';
import { randomPlayer } from './testing/random-player.ts';

describeSystem(twinDice, randomPlayer, {
  unused: ['listReordered', 'sheetChanged', 'effectsApplied', 'resultReopened'],
});

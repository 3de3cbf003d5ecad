import { describeSystem } from '../../testing/suite.ts';
import { contests } from './system.ts';
import { randomPlayer } from './testing/random-player.ts';

describeSystem(contests, randomPlayer, {
  unused: [
    'fightStarted',
    'fighterLeft',
    'rosterSet',
    'fightersGaveUp',
    'fightEnded',
    'sheetChanged',
    'partyBack',
    'chainExpired',
  ],
});

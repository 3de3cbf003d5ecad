import { describeSystem } from '../../testing/suite.ts';
import { actionMatrix } from './system.ts';
import { randomPlayer } from './testing/random-player.ts';

describeSystem(actionMatrix, randomPlayer, { games: 10, hasSecrets: false, unused: ['rosterSet'] });

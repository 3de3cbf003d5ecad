// A process that learns by self-play. For each lesson it is sent a network, and sends back a better one.
import { SeededRandom } from '../../../packages/engine/src/dice/seeded-random.ts';
import type { Network } from '../../../packages/engine/src/systems/contests/autopilot/cunning/network.ts';
import { equilibrium, inBothRoles, samplesFrom, whimsical, type Mood } from './self-play.ts';
import { randomBout } from './sparring.ts';
import { Trainer, type Sample } from './trainer.ts';

export interface Lesson {
  network: Network;
  rate: number;
}
export interface Progress {
  network: Network;
  fights: number;
  error: number;
}

const BOUTS = 300;
const FIGHTS_PER_BOUT = 12;
const KEPT_LESSONS = 8;
/** How often each sample is learned from. */
const REUSE = 2;

const plain = whimsical(8);
const miser: Mood = (draw, _, random) => (random.oneIn(2) ? 0 : Math.min(draw(), draw()));
const spendthrift: Mood = (draw) => Math.max(draw(), draw());
const MOODS = [plain, plain, plain, plain, miser, miser, spendthrift];

const random = new SeededRandom(Number(process.argv[2]));
const kept: Sample[][] = [];
let trainer: Trainer | undefined;

process.on('message', ({ network, rate }: Lesson) => {
  trainer ??= new Trainer(network);
  trainer.network = network;
  const learner = { networks: inBothRoles(network), policy: equilibrium, moods: MOODS };
  const fresh = Array.from({ length: BOUTS }, () =>
    samplesFrom(randomBout(random), FIGHTS_PER_BOUT, learner, random),
  ).flat();
  if (kept.push(fresh) > KEPT_LESSONS) kept.shift();
  const error = trainer.fit(kept.flat(), REUSE * fresh.length, rate, random);
  process.send?.({ network, fights: BOUTS * FIGHTS_PER_BOUT, error } satisfies Progress);
});

// Rebuilds the cunning bidder's weights from nothing. The same rules and seed give the same file.
import { writeFileSync } from 'node:fs';
import { SeededRandom } from '../../../packages/engine/src/dice/seeded-random.ts';
import { SIGNS } from '../../../packages/engine/src/systems/contests/autopilot/cunning/reading.ts';
import { bySituation } from './experiment.ts';
import { Critic, SelfPlay } from './self-play.ts';
import { randomBout, withEnergyForHealth } from './sparring.ts';
import { moved } from './worth.ts';

const FILE = '../../../packages/engine/src/systems/contests/autopilot/cunning/weights.json';
const ROUNDS = 15;
const BOUTS = 1300;
/** A contest is worth about 9 energy: more for heavier blows, and to someone with energy to spare or little health. */
const GUESS: Partial<Record<(typeof SIGNS)[number], number>> = {
  base: 2.2,
  blows: 0.5,
  energy: 0.5,
  health: -0.5,
  pressure: 0.5,
};

/** Half the bouts are plain self-play. In the rest, one side is a miser or a spendthrift. */
const TILTS = [0, 0, 0, 0, -6, -3, 3, 6];

const rounded = (weight: number) => Number(weight.toFixed(2));

const random = new SeededRandom(1);
const critic = new Critic();
let learned = bySituation(() => ({ worth: SIGNS.map((sign) => GUESS[sign] ?? 0), bend: [0.5, 0] }));
for (let round = 1; round <= ROUNDS; round++) {
  console.log(`Round ${round} of ${ROUNDS}…`);
  const [now, selfPlay] = [learned, new SelfPlay(learned, critic)];
  for (let bout = 0; bout < BOUTS; bout++)
    selfPlay.play(withEnergyForHealth(randomBout(random), random), random.pick(TILTS), random);
  // Each step is shorter than the last, so chance averages out.
  const step = 1.6 / (round + 1);
  learned = bySituation((situation) => moved(now[situation], selfPlay.gains(situation), step));
}

const text = JSON.stringify(
  learned,
  (_, value: unknown) => (typeof value === 'number' ? rounded(value) : value),
  2,
);
const listsOnOneLine = text.replace(/\[[^[\]{}]*\]/g, (list) =>
  list.replace(/\s+/g, '').replaceAll(',', ', '),
);
writeFileSync(new URL(FILE, import.meta.url), `${listsOnOneLine}\n`);

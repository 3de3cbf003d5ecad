// Rebuilds the cunning bidder's weights from nothing. The same rules and seed give the same file.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { SeededRandom } from '../../../packages/engine/src/dice/seeded-random.ts';
import { known } from '../../../packages/engine/src/kernel/refusal.ts';
import type { Network } from '../../../packages/engine/src/systems/contests/autopilot/cunning/network.ts';
import type { Lesson, Progress } from './pupil.ts';
import { equilibrium, inBothRoles, samplesFrom, whimsical } from './self-play.ts';
import { randomBout } from './sparring.ts';

const FILE = '../../../packages/engine/src/systems/contests/autopilot/cunning/weights.json';
const LESSONS = 450;
/** One for each pupil. They learn apart, and each lesson ends with the mean of their networks. */
const SEEDS = [2, 3];
const SAVED_EVERY = 5;
const RATE = 0.0016;
/** The first layer's, and those of the layers between it and the last. A forecast pays for each. Every width, with the overall signs and the terms, is a multiple of eight. */
const FIGHTER_UNITS = 40;
const UNITS = [80, 48];

/** A network with no weights plays first, to show how many signs and terms there are. */
function randomNetwork(): Network {
  const random = new SeededRandom(1);
  const learner = {
    networks: inBothRoles([new Float64Array()]),
    policy: equilibrium,
    moods: [whimsical(1)],
  };
  const { signs, terms } = known(samplesFrom(randomBout(random), 10, learner, random)[0]);
  const layerOf = (inputs: number, outputs: number, size: number) =>
    new Float64Array(inputs * outputs).map(
      () => (size * random.between(-999, 999)) / 999 / Math.sqrt(inputs),
    );
  const widths = [signs.sides.length * FIGHTER_UNITS + signs.overall.length, ...UNITS];
  return [
    layerOf(known(signs.sides.flat()[0]).length, FIGHTER_UNITS, 2),
    ...widths.map((inputs, at) =>
      layerOf(inputs, UNITS[at] ?? terms.length, at < UNITS.length ? 2 : 0.2),
    ),
  ];
}

const meanOf = (networks: Network[]): Network =>
  known(networks[0]).map((layer, depth) =>
    layer.map(
      (_, at) => networks.reduce((sum, one) => sum + known(one[depth]?.[at]), 0) / networks.length,
    ),
  );

const rounded = (layer: Float64Array) => Array.from(layer, (weight) => Number(weight.toFixed(3)));

const pupils = SEEDS.map((seed) =>
  fork(new URL('pupil.ts', import.meta.url), [String(seed)], {
    serialization: 'advanced',
    execArgv: [...process.execArgv, '--max-semi-space-size=64'],
  }),
);
let [network, fights] = [randomNetwork(), 0];
for (let lesson = 1; lesson <= LESSONS; lesson++) {
  // Each step is shorter than the last, so chance averages out.
  const rate = RATE * (1 - (lesson - 1) / LESSONS);
  const results = await Promise.all(
    pupils.map(async (pupil) => {
      pupil.send({ network, rate } satisfies Lesson);
      return (await once(pupil, 'message'))[0] as Progress;
    }),
  );
  network = meanOf(results.map((result) => result.network));
  for (const result of results) fights += result.fights;
  if (lesson % SAVED_EVERY) continue;
  const error = Math.sqrt(known(results[0]).error).toFixed(4);
  console.log(`Lesson ${lesson} of ${LESSONS}: ${fights} fights, error ${error}`);
  writeFileSync(new URL(FILE, import.meta.url), JSON.stringify(network.map(rounded)) + '\n');
}
for (const pupil of pupils) pupil.disconnect();

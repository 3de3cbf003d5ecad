// Rebuilds the cunning bidder's weights from nothing. The same rules and seed give the same file.
import { writeFileSync } from 'node:fs';
import { SeededRandom } from '../../../packages/engine/src/dice/seeded-random.ts';
import { equilibriumOf } from '../../../packages/engine/src/systems/contests/autopilot/cunning/mix.ts';
import { SIGNS } from '../../../packages/engine/src/systems/contests/autopilot/cunning/reading.ts';
import { bySituation } from './experiment.ts';
import { learnLean } from './lean.ts';
import { randomBout, withEnergyForHealth } from './sparring.ts';
import { learnWorth } from './worth.ts';

const FILE = '../../../packages/engine/src/systems/contests/autopilot/cunning/weights.json';
const ROUNDS = 12;
const BOUTS = 450;
/** A contest is worth about 9 energy: more for heavier blows, and to someone with energy to spare or little health. */
const GUESS: Partial<Record<(typeof SIGNS)[number], number>> = {
  base: 2.2,
  blows: 0.5,
  energy: 0.5,
  health: -0.5,
  pressure: 0.5,
};

/** Taken off the worth's logarithm, since too high a worth loses far more fights than too low a one. */
const CAUTION = 0.15;
/** More would beat fixed habits by more, and lose by more to the best reply. */
const LEAN_KEPT = 0.5;

const rounded = (weight: number) => Number(weight.toFixed(2));

const random = new SeededRandom(1);
const start = bySituation(() => ({
  worth: SIGNS.map((sign) => GUESS[sign] ?? 0),
  bend: [0.5, 0],
  lean: [],
}));

console.log('Learning the worth of energy, by self-play…');
const priced = learnWorth(start, ROUNDS, equilibriumOf, (experiment) => {
  for (let bout = 0; bout < BOUTS; bout++)
    experiment.play(withEnergyForHealth(randomBout(random), random), random);
});
console.log('Learning how far to lean against fixed habits…');
const wary = bySituation((situation) => {
  const { worth, bend } = priced[situation];
  return {
    worth: worth.map((weight, sign) => rounded(weight) - (sign ? 0 : CAUTION)),
    bend: bend.map(rounded),
    lean: [],
  };
});
const leaning = learnLean(wary, ROUNDS, BOUTS, new SeededRandom(2));
const learned = bySituation((situation) => ({
  ...leaning[situation],
  lean: leaning[situation].lean.map((rung) => rung.map((weight) => LEAN_KEPT * rounded(weight))),
}));

const text = JSON.stringify(
  learned,
  (_, value: unknown) => (typeof value === 'number' ? rounded(value) : value),
  2,
);
const listsOnOneLine = text.replace(/\[[^[\]{}]*\]/g, (list) =>
  list.replace(/\s+/g, '').replaceAll(',', ', '),
);
writeFileSync(new URL(FILE, import.meta.url), `${listsOnOneLine}\n`);

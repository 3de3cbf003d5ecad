// Finds a band of foes that gives a party the odds that a label promises (C17).
import { known, refuse, type State, type System } from '#kernel';
import type { Band } from '../assembly/forecasting.ts';
import { SeededRandom } from '../dice/seeded-random.ts';
import { settingAt } from '../setting/shipped.ts';
import { DIFFICULTIES, type Difficulty } from './difficulty.ts';
import { withSheets } from './encounter.ts';
import { isFightRunning, openingFor, partyIn } from './sides.ts';
import { intervalOf, Simulation, type Forecast } from './simulation.ts';

export interface Encounter extends Band {
  forecast: Forecast;
  /** False when nothing tried could be shown to fit the label, and this came closest. */
  fits: boolean;
}

const BATCH = 20;
const MOST_RUNS = 900;
const MOST_TRIES = 40;
/** In a duel one point of health can jump over the target, but a try costs little. */
const MOST_TRIES_ALONE = 120;
const TRIES_PER_THEME = 8;
const LARGEST_PARTY = 12;

/** How far a chance of prevailing is above the middle of a label's aim. */
export function missingBy(difficulty: Difficulty) {
  const [low, high] = DIFFICULTIES[difficulty].aim;
  return ({ prevails }: Simulation) => prevails - (low + high) / 2;
}

/** Runs until the label is beyond doubt, or plainly missed. Most bands are dismissed in a few runs. */
export function fits(simulation: Simulation, difficulty: Difficulty): boolean {
  const { promise, aim } = DIFFICULTIES[difficulty];
  while (simulation.runs < MOST_RUNS) {
    const { prevails, runs } = simulation.run(BATCH);
    const [low, high] = intervalOf(prevails, runs, 1.5);
    if (high < aim[0] || low > aim[1]) return false;
    const [least, most] = intervalOf(prevails, runs, 4);
    const isAimed = prevails >= aim[0] && prevails <= aim[1];
    if (isAimed && least >= promise[0] && most <= promise[1]) return true;
  }
  return false;
}

/** Yields the number of bands tried so far. The same seed and party give the same encounter. */
export function* tuneEncounter(
  system: System,
  state: State,
  difficulty: Difficulty,
  seed: number,
): Generator<number, Encounter> {
  const muster =
    system.foes?.(settingAt({ system, state })).band ??
    refuse('This rule system makes single foes only.');
  const party = partyIn(system, state.play);
  if (isFightRunning(system, state.play))
    refuse('Finish this fight first, or add a single foe to it.');
  if (!party.length)
    refuse('An encounter is made to measure, so it needs a player character on their feet.');
  if (party.length > LARGEST_PARTY)
    refuse(`The generator covers parties of up to ${LARGEST_PARTY}.`, 'limit');

  const missBy = missingBy(difficulty);
  let closest: { band: Band; simulation: Simulation } | undefined;
  let [strength, stride, wasEasy] = [party.length, 1.5, false];
  const mostTries = party.length > 1 ? MOST_TRIES : MOST_TRIES_ALONE;
  for (let tried = 0; tried < mostTries; tried++) {
    // One more foe can jump right over the target, so a theme that will not fit gives way to another.
    if (tried && tried % TRIES_PER_THEME === 0) stride = 1.25;
    const band = muster(
      strength,
      new SeededRandom(seed + Math.floor(tried / TRIES_PER_THEME) * 7919),
    );
    const start = withSheets(system, state, band.sheets);
    const foes = Object.keys(start.play.characters).slice(-band.sheets.length);
    const opening = openingFor(system, start.play, [...party, ...foes]);
    const simulation = new Simulation(system, start, seed + tried, opening);
    if (fits(simulation, difficulty)) return { ...band, forecast: simulation.forecast, fits: true };

    if (!closest || Math.abs(missBy(simulation)) < Math.abs(missBy(closest.simulation)))
      closest = { band, simulation };
    const isEasy = missBy(simulation) > 0;
    if (tried && isEasy !== wasEasy) stride = Math.sqrt(stride);
    strength = isEasy ? strength * stride : strength / stride;
    wasEasy = isEasy;
    yield tried + 1;
  }
  const { band, simulation } = known(closest);
  return { ...band, forecast: simulation.run(MOST_RUNS).forecast, fits: false };
}

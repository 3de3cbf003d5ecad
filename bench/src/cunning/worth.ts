// Learns what a contest is worth in energy. At the right worth, every bid in a mix does equally
// well. Where the dearer ones go on to win more fights, the worth was too low, and is raised.
import {
  bendsOf,
  costsOf,
  dot,
  type Learned,
  type Weights,
} from '../../../packages/engine/src/systems/contests/autopilot/cunning/mix.ts';
import type { Reading } from '../../../packages/engine/src/systems/contests/autopilot/cunning/reading.ts';
import { bySituation, Experiment } from './experiment.ts';

/** How the cost of the drawn bid, against the mix's mean, would move with each weight. */
export function traitsOf({ own }: Reading, luck: number[], weights: Weights): number[] {
  const costs = costsOf(own, weights);
  const paid = dot(costs, luck);
  const bent = dot(
    costs.map((cost, bid) => cost * (0.5 - bid / own.energy)),
    luck,
  );
  return own.signs
    .map((sign) => sign * paid)
    .concat(bendsOf(own.energy).map((bend) => bend * bent));
}

export function moved({ worth, bend }: Weights, gains: number[], step: number): Weights {
  const along = (weights: number[], from: number) =>
    weights.map((weight, at) => weight + step * (gains[from + at] ?? 0));
  return { worth: along(worth, 0), bend: along(bend, worth.length) };
}

/** `play` is one round's fights. Each round takes a shorter step than the last, so chance averages out. */
export function learnWorth(
  start: Learned,
  rounds: number,
  mixOf: (reading: Reading, weights: Weights) => number[],
  play: (experiment: Experiment) => void,
): Learned {
  let learned = start;
  for (let round = 0; round < rounds; round++) {
    const now = learned;
    const experiment = new Experiment({
      mixOf: (reading) => mixOf(reading, now[reading.situation]),
      traitsOf: (reading, luck) => traitsOf(reading, luck, now[reading.situation]),
    });
    play(experiment);
    const step = 2 / (round + 2.5);
    learned = bySituation((situation) => moved(now[situation], experiment.gains(situation), step));
  }
  return learned;
}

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
      traitsOf({ own, situation }, luck) {
        const costs = costsOf(own, now[situation]);
        const paid = dot(costs, luck);
        const bent = dot(
          costs.map((cost, bid) => cost * (0.5 - bid / own.energy)),
          luck,
        );
        return own.signs
          .map((sign) => sign * paid)
          .concat(bendsOf(own.energy).map((bend) => bend * bent));
      },
    });
    play(experiment);
    const step = 2 / (round + 2.5);
    learned = bySituation((situation) => {
      const { worth, bend, lean } = now[situation];
      const gains = experiment.gains(situation);
      const moved = (weights: number[], from: number) =>
        weights.map((weight, at) => weight + step * (gains[from + at] ?? 0));
      return { worth: moved(worth, 0), bend: moved(bend, worth.length), lean };
    });
  }
  return learned;
}

// Fits a network to samples, by back-propagation and Adam.
import type { Random } from '../../../packages/engine/src/dice/random.ts';
import { mapped } from '../../../packages/engine/src/kernel/lists.ts';
import { known } from '../../../packages/engine/src/kernel/refusal.ts';
import { chanceAt } from '../../../packages/engine/src/systems/contests/autopilot/cunning/appraisal.ts';
import {
  dot,
  numbersOf,
  passThrough,
  shareOfEach,
  through,
  type Network,
  type Signs,
} from '../../../packages/engine/src/systems/contests/autopilot/cunning/network.ts';

export interface Sample {
  signs: Signs;
  terms: number[];
  /** What the network should have said. */
  chance: number;
}

const BATCH = 192;
const MOMENTUM = 0.9;
const MEMORY = 0.995;
/** Weights that nothing bears out fade by this share of the rate. */
const DECAY = 0.01;

function asLayer(rows: number[][]): Float64Array {
  const width = known(rows[0]).length;
  const layer = new Float64Array(rows.length * width);
  rows.forEach((row, at) => layer.set(row, at * width));
  return layer;
}

/** The same weights, leading from the outputs back to the inputs. */
function reversed(layer: Float64Array, inputs: number): Float64Array {
  const [back, width] = [new Float64Array(layer.length), layer.length / inputs];
  for (let from = 0; from < inputs; from++)
    for (let to = 0; to < width; to++) back[to * inputs + from] = layer[from * width + to] ?? 0;
  return back;
}

/** How the error moves with each of a layer's weights, given what went in for each sample and the error of what came out. */
function slopesOf(inputs: number[][], errors: number[][]): Float64Array {
  const [bySample, column] = [asLayer(errors), numbersOf(inputs, () => -0)];
  return asLayer(
    mapped(known(inputs[0]), (_, input) => {
      for (let at = 0; at < column.length; at++) column[at] = inputs[at]?.[input] ?? 0;
      return through(bySample, column);
    }),
  );
}

/** The errors of some units. One that gave 0 had no part in the error. */
function blameOf(values: number[], errors: number[], from = 0, share = 1): number[] {
  const blame = [];
  for (let at = 0; at < values.length; at++)
    blame.push(Number(values[at] !== 0) * share * (errors[from + at] ?? 0));
  return blame;
}

export class Trainer {
  /** Adam's moments: the running means of each weight's slope, and of its square. */
  private readonly drifts: Float64Array[];
  private readonly sizes: Float64Array[];
  private steps = 0;

  constructor(public network: Network) {
    this.drifts = network.map(({ length }) => new Float64Array(length));
    this.sizes = network.map(({ length }) => new Float64Array(length));
  }

  /** Learns from so many of the samples, drawn at random. Returns their mean square error. */
  fit(samples: Sample[], count: number, rate: number, random: Random): number {
    const batches = Math.ceil(count / BATCH);
    let squares = 0;
    for (let batch = 0; batch < batches; batch++)
      squares += this.learn(
        Array.from({ length: BATCH }, () => random.pick(samples)),
        rate,
      );
    return squares / batches / BATCH;
  }

  private learn(batch: Sample[], rate: number): number {
    const { network } = this;
    this.steps++;
    const passes = mapped(batch, ({ signs }) => passThrough(network, signs));
    let squares = 0;
    let errors = mapped(batch, ({ terms, chance }, at) => {
      const error = chanceAt(dot(terms, known(passes[at]).outputs)) - chance;
      squares += error * error;
      return numbersOf(terms, (term) => term * error);
    });

    for (let depth = network.length - 1; depth; depth--) {
      const inputs = mapped(passes, (pass) => known(pass.inputs[depth - 1]));
      const back = reversed(known(network[depth]), known(inputs[0]).length);
      this.move(depth, slopesOf(inputs, errors), rate);
      errors = mapped(inputs, (values, at) => blameOf(values, through(back, known(errors[at]))));
    }

    const fighterSigns: number[][] = [];
    const fighterErrors: number[][] = [];
    batch.forEach(({ signs }, at) => {
      const fighters = known(passes[at]).fighters.values();
      signs.sides.forEach((side, which) => {
        for (const one of side) {
          const made = known(fighters.next().value);
          fighterSigns.push(one);
          fighterErrors.push(
            blameOf(made, known(errors[at]), which * made.length, shareOfEach(side.length)),
          );
        }
      });
    });
    this.move(0, slopesOf(fighterSigns, fighterErrors), rate);
    return squares;
  }

  private move(depth: number, slopes: Float64Array, rate: number): void {
    const stride = (rate * Math.sqrt(1 - MEMORY ** this.steps)) / (1 - MOMENTUM ** this.steps);
    const weights = known(this.network[depth]);
    const [drifts, sizes] = [known(this.drifts[depth]), known(this.sizes[depth])];
    for (let at = 0; at < weights.length; at++) {
      const slope = slopes[at] ?? 0;
      const drift = (drifts[at] = MOMENTUM * (drifts[at] ?? 0) + (1 - MOMENTUM) * slope);
      const size = (sizes[at] = MEMORY * (sizes[at] ?? 0) + (1 - MEMORY) * slope * slope);
      weights[at] =
        (1 - DECAY * rate) * (weights[at] ?? 0) - (stride * drift) / (Math.sqrt(size) + 1e-4);
    }
  }
}

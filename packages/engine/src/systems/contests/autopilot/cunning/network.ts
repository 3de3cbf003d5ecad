// A small neural network. Its first layer reads each fighter, and the rest read each side's sum of those.
import { known } from '#kernel';

/** Each layer holds the first input's weight in every output, then the second's, and so on. */
export type Network = Float64Array[];

export interface Signs {
  /** Those of each fighter on each side. */
  sides: number[][][];
  overall: number[];
}

/** A side of more than so many is read as its like with this many, since sums would grow without end. */
const CROWD = 5;
export const shareOfEach = (members: number) => Math.min(1, CROWD / members);

/**
 * Like `mapped`, for numbers alone. V8 sums a list far faster if it has only ever seen fractions
 * in that place, which is also why the bidder writes -0 for a 0 that fractions will replace.
 */
export function numbersOf<Item>(
  items: Item[],
  numberOf: (item: Item, at: number) => number,
): number[] {
  const numbers = [];
  for (let at = 0; at < items.length; at++) numbers.push(numberOf(items[at] as Item, at));
  return numbers;
}

export function dot(values: number[], weights: number[], from = 0): number {
  let sum = 0;
  const length = Math.min(values.length, weights.length - from);
  for (let at = 0; at < length; at++) sum += (values[at] ?? 0) * (weights[from + at] ?? 0);
  return sum;
}

const MOST_INPUTS = 8192;
const starts = new Int32Array(MOST_INPUTS);
const amounts = new Float64Array(MOST_INPUTS);

/**
 * A layer's outputs, of which there must be a multiple of eight. Nearly all the time goes
 * here, so it skips inputs of 0 and keeps eight sums going at once.
 */
export function through(layer: Float64Array, inputs: number[]): number[] {
  const width = (layer.length / inputs.length) | 0;
  let count = 0;
  for (let at = 0; at < inputs.length; at++) {
    starts[count] = at * width;
    count += Number((amounts[count] = inputs[at] ?? 0) !== 0);
  }
  const outputs: number[] = [];
  for (let to = 0; to < width; to += 8) {
    // prettier-ignore
    let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
    for (let at = 0; at < count; at++) {
      // The mask spares the sums below a check for overflow.
      const from = ((starts[at] ?? 0) + to) & 0xffffff;
      const amount = amounts[at] ?? 0;
      a += amount * (layer[from] ?? 0);
      b += amount * (layer[from + 1] ?? 0);
      c += amount * (layer[from + 2] ?? 0);
      d += amount * (layer[from + 3] ?? 0);
      e += amount * (layer[from + 4] ?? 0);
      f += amount * (layer[from + 5] ?? 0);
      g += amount * (layer[from + 6] ?? 0);
      h += amount * (layer[from + 7] ?? 0);
    }
    outputs.push(a, b, c, d, e, f, g, h);
  }
  return outputs;
}

function withoutNegatives(values: number[]): number[] {
  for (let at = 0; at < values.length; at++) {
    const value = values[at] ?? 0;
    // Quicker than a branch that goes either way.
    values[at] = (value + Math.abs(value)) / 2;
  }
  return values;
}

/** What it made of each fighter, what went into each later layer, and what came out of the last. */
export function passThrough(network: Network, { sides, overall }: Signs) {
  const first = known(network[0]);
  const fighters: number[][] = [];
  for (const side of sides)
    for (const signs of side) fighters.push(withoutNegatives(through(first, signs)));

  let values: number[] = [];
  let from = 0;
  for (const { length } of sides) {
    const start = values.length;
    for (let unit = known(fighters[0]).length; unit; unit--) values.push(-0);
    const share = shareOfEach(length);
    for (const last = from + length; from < last; from++) {
      const made = known(fighters[from]);
      for (let unit = 0; unit < made.length; unit++)
        values[start + unit] = (values[start + unit] ?? 0) + share * (made[unit] ?? 0);
    }
  }
  for (const sign of overall) values.push(sign);

  const inputs: number[][] = [];
  for (let depth = 1; depth < network.length; depth++) {
    inputs.push(depth > 1 ? withoutNegatives(values) : values);
    values = through(known(network[depth]), values);
  }
  return { fighters, inputs, outputs: values };
}

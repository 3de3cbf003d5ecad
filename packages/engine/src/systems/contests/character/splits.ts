const VALUES = [1, 2, 3, 4, 5, 6];

const cost = (value: number) => (value === 6 ? 7 : value);

/** The points that it takes to raise an attribute by one, if it can be raised. */
export const costOfRaising = (value: number) =>
  VALUES.includes(value + 1) ? cost(value + 1) - cost(value) : undefined;

/** Every way to spend a whole total on a pair of attributes (C2). */
export function splitsOf(total: number): [number, number][] {
  return VALUES.flatMap((first) =>
    VALUES.filter((second) => cost(first) + cost(second) === total).map(
      (second): [number, number] => [first, second],
    ),
  );
}

/** C2: aim for a 4 in each pair. */
export const isAdvised = (split: number[]) => Math.max(...split) >= 4;

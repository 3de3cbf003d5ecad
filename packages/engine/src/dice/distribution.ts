/** The chance of each face of a roll, with face 1 at index 0. */
export type Distribution = number[];

export function die(sides: number): Distribution {
  return new Array<number>(sides).fill(1 / sides);
}

/** The highest face in a pool of dice. It is at most n when every die is, so those chances multiply. */
export function highestOf(pool: readonly number[]): Distribution {
  const atMost = (face: number) =>
    pool.reduce((chance, sides) => chance * Math.min(1, face / sides), 1);
  return Array.from({ length: Math.max(...pool) }, (_, below) => atMost(below + 1) - atMost(below));
}

/** The lower of two independent rolls. */
export function lowerOfTwo(roll: Distribution): Distribution {
  let atLeast = 1;
  return roll.map((chance) => {
    const above = Math.max(0, atLeast - chance);
    const lower = atLeast ** 2 - above ** 2;
    atLeast = above;
    return lower;
  });
}

export function chanceThat(roll: Distribution, holds: (face: number) => boolean): number {
  return Math.min(
    1,
    roll.reduce((sum, chance, index) => (holds(index + 1) ? sum + chance : sum), 0),
  );
}

/** The chance of something that depends on two independent rolls. */
export function chanceOfPair(
  first: Distribution,
  second: Distribution,
  holds: (a: number, b: number) => boolean,
): number {
  return Math.min(
    1,
    first.reduce(
      (sum, chance, index) => sum + chance * chanceThat(second, (b) => holds(index + 1, b)),
      0,
    ),
  );
}

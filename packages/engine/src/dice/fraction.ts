// Exact arithmetic, since in floating point d6 / 49 × 49 can round down to less than the die.
export type Fraction = readonly [top: bigint, bottom: bigint];

export const whole = (value: number): Fraction => [BigInt(value), 1n];
export const negative = ([a, b]: Fraction): Fraction => [-a, b];
export const plus = ([a, b]: Fraction, [c, d]: Fraction): Fraction => [a * d + c * b, b * d];
export const times = ([a, b]: Fraction, [c, d]: Fraction): Fraction => [a * c, b * d];

/** -1, 0 or 1, as the first is less, equal or more. */
export const compare = ([a, b]: Fraction, [c, d]: Fraction) => Math.sign(Number(a * d - c * b));

export const floor = ([a, b]: Fraction): Fraction => [a / b - (a % b < 0n ? 1n : 0n), 1n];
export const ceil = (value: Fraction) => negative(floor(negative(value)));
export const round = (value: Fraction) => floor(plus(value, [1n, 2n]));

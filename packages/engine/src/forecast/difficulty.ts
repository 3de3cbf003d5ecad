/** The chance that the party prevails: what each label promises, and where the generator aims. */
export const DIFFICULTIES = {
  easy: { promise: [0.9, 1], aim: [0.94, 0.995] },
  even: { promise: [0.65, 0.85], aim: [0.71, 0.79] },
  hard: { promise: [0.4, 0.6], aim: [0.46, 0.54] },
  deadly: { promise: [0, 0.3], aim: [0.08, 0.24] },
} satisfies Record<string, Record<string, [low: number, high: number]>>;

export type Difficulty = keyof typeof DIFFICULTIES;

/** The label whose promise is nearest. */
export function difficultyOf(prevails: number): Difficulty {
  const distance = ([low, high]: [number, number]) => Math.max(low - prevails, prevails - high);
  const labels = Object.keys(DIFFICULTIES) as Difficulty[];
  return labels.reduce((best, label) =>
    distance(DIFFICULTIES[label].promise) < distance(DIFFICULTIES[best].promise) ? label : best,
  );
}

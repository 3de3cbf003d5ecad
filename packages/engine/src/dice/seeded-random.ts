import { unsafeUniformIntDistribution, xoroshiro128plus } from 'pure-rand';
import { Random } from './random.ts';

/** Seeded chance, for forecasts, tests and benchmarks that must repeat. */
export class SeededRandom extends Random {
  constructor(seed: number) {
    const generator = xoroshiro128plus(seed);
    // Nearby seeds start out alike.
    generator.unsafeJump?.();
    super((min, max) => unsafeUniformIntDistribution(min, max, generator));
  }
}

import { unsafeUniformIntDistribution, xoroshiro128plus } from 'pure-rand';
import { Luck } from './luck.ts';

/** Seeded chance, for forecasts, tests and benchmarks that must repeat. */
export class Chance extends Luck {
  constructor(seed: number) {
    const generator = xoroshiro128plus(seed);
    // Nearby seeds start out alike.
    generator.unsafeJump?.();
    super((min, max) => unsafeUniformIntDistribution(min, max, generator));
  }
}

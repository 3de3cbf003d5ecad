import { unsafeUniformIntDistribution, xoroshiro128plus } from 'pure-rand';
import { known } from '../kernel/refusal.ts';
import type { Dice } from '../kernel/table.ts';

/** Seeded chance, for tests and benchmarks that must repeat. */
export class Chance implements Dice {
  private readonly generator;

  constructor(seed: number) {
    this.generator = xoroshiro128plus(seed);
    // Nearby seeds start out alike.
    this.generator.unsafeJump?.();
  }

  between(min: number, max: number): number {
    return unsafeUniformIntDistribution(min, max, this.generator);
  }

  oneIn(times: number): boolean {
    return this.between(1, times) === 1;
  }

  pick<Item>(items: readonly Item[]): Item {
    return known(items[this.between(0, items.length - 1)]);
  }

  roll(sides: readonly number[]): number[] {
    return sides.map((most) => this.between(1, most));
  }
}

import { known, mapped, type Dice } from '#kernel';

/** Choices made by chance, from any source of whole numbers. */
export class Random implements Dice {
  constructor(readonly between: (min: number, max: number) => number) {}

  oneIn(times: number): boolean {
    return this.between(1, times) === 1;
  }

  pick<Item>(items: readonly Item[]): Item {
    return known(items[this.between(0, items.length - 1)]);
  }

  roll(sides: readonly number[]): number[] {
    return mapped(sides, (most) => this.between(1, most));
  }
}

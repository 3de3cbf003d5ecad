/** A bucket holds `size`, and gets `refill` back every `everyMs`, counted from when it stopped being full. */
export interface BucketRule {
  readonly size: number;
  readonly refill: number;
  readonly everyMs: number;
}

/** It holds two seconds' worth, so that a burst of resent commands fits. */
export const perSecond = (count: number): BucketRule => ({
  size: 2 * count,
  refill: 1,
  everyMs: 1000 / count,
});

/** Nothing comes back until the period is over. */
export const perPeriod = (count: number, everyMs: number): BucketRule => ({
  size: count,
  refill: count,
  everyMs,
});

/** The token bucket behind every rate limit. Each socket message passes three, so it allocates nothing. */
export class Bucket {
  private spent = 0;
  private refilledAt = 0;

  constructor(private readonly rule: BucketRule) {}

  get isFull(): boolean {
    this.refill(performance.now());
    return this.spent === 0;
  }

  get msUntilRefill(): number {
    return this.refilledAt + this.rule.everyMs - performance.now();
  }

  /** Takes nothing if there is not enough. */
  spend(cost = 1, now = performance.now()): boolean {
    this.refill(now);
    if (this.spent + cost > this.rule.size) return false;
    this.spent += cost;
    return true;
  }

  refund(): void {
    this.spent = Math.max(0, this.spent - 1);
  }

  private refill(now: number): void {
    const { refill, everyMs } = this.rule;
    const refills = Math.floor((now - this.refilledAt) / everyMs);
    this.spent = Math.max(0, this.spent - refills * refill);
    this.refilledAt = this.spent ? this.refilledAt + refills * everyMs : now;
  }
}

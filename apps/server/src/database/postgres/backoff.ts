const FIRST_MS = 100;
const LONGEST_MS = 3000;

/** When to try again after failures in a row. */
export class Backoff {
  private failures = 0;
  private retryAt = 0;

  get isDue(): boolean {
    return performance.now() >= this.retryAt;
  }

  failed(): void {
    const longest = Math.min(FIRST_MS * 2 ** this.failures++, LONGEST_MS);
    // Processes that lost Postgres together do not all come back together.
    this.retryAt = performance.now() + (longest * (1 + Math.random())) / 2;
  }

  succeeded(): void {
    [this.failures, this.retryAt] = [0, 0];
  }
}

import { setTimeout as sleep } from 'node:timers/promises';

/** A job then takes at most a fifth of the time, however often it is asked for. */
const REST_PER_WORK = 4;

/** Work that many may ask for, where one run after the last of them does for all. */
export class CoalescedJob {
  private next?: Promise<void>;
  private last: Promise<unknown> = Promise.resolve();
  private restUntil = 0;

  /** `work` must not reject. */
  constructor(
    private readonly work: () => Promise<void>,
    private readonly leastRestMs = 0,
  ) {}

  /** Resolves after a run that started after this call. */
  ask(): Promise<void> {
    return (this.last = this.next ??= this.last.then(() => this.run()));
  }

  private async run(): Promise<void> {
    await sleep(Math.max(0, this.restUntil - performance.now()), undefined, { ref: false });
    this.next = undefined;
    const start = performance.now();
    await this.work();
    this.restUntil =
      performance.now() + Math.max(this.leastRestMs, REST_PER_WORK * (performance.now() - start));
  }
}

import pLimit, { type LimitFunction } from 'p-limit';

/** A queue for each key, kept only while it has work. */
export class Queues {
  private readonly queues = new Map<string, { inTurn: LimitFunction; size: number }>();

  async run<Result>(
    key: string,
    atOnce: number,
    work: () => Result | Promise<Result>,
  ): Promise<Result> {
    const queue = this.queues.get(key) ?? { inTurn: pLimit(atOnce), size: 0 };
    this.queues.set(key, queue);
    queue.size++;
    try {
      return await queue.inTurn(work);
    } finally {
      if (--queue.size === 0) this.queues.delete(key);
    }
  }
}

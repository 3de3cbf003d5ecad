import type { CampaignRef } from '../storage/campaigns.ts';
import type { Posts } from '../storage/posts.ts';
import { yieldToSockets } from '../storage/pieces.ts';

const AT_ONCE = 20;
/** How long a table that could not be woken waits for another try. */
const RETRY_MS = 60_000;
const STALE_CHECK_MS = 3_600_000;

/** Loads the tables that play by post when a move of theirs is due. */
export class Waker {
  private staleCheckAt = 0;
  private running?: Promise<void>;
  private isStopped = false;

  constructor(
    private readonly posts: Posts,
    private readonly wake: (campaign: CampaignRef) => Promise<void>,
    private readonly failed: (error: unknown) => void,
  ) {}

  wakeDue(): Promise<void> {
    return (this.running ??= this.run()
      .catch(this.failed)
      .finally(() => (this.running = undefined)));
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    await this.running;
  }

  private async run(): Promise<void> {
    const now = Date.now();
    if (now >= this.staleCheckAt) {
      await this.posts.markStaleDue(now);
      this.staleCheckAt = now + STALE_CHECK_MS;
    }
    while (!this.isStopped) {
      const due = await this.posts.claimDue(now, Date.now() + RETRY_MS, AT_ONCE);
      if (!due.length) return;
      for (const campaign of due) {
        await this.wake(campaign).catch(this.failed);
        await yieldToSockets();
      }
    }
  }
}

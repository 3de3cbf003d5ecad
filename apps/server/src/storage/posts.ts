import type { SeatId } from '@riposte/engine';
import type { Database } from '../database/schema.ts';
import type { CampaignRef } from './campaigns.ts';

/** How a table that plays by post stands after the commit `seq`. */
export interface PostStatus {
  seq: number;
  /** When the server must next look at it. */
  dueAt: number | null;
  /** The seats that it waits for, each with its deadline. */
  waiting: Record<SeatId, number | null>;
}

/** The tables that play by post, so that they can be woken and listed without being loaded. */
export class Posts {
  constructor(private readonly db: Database) {}

  /** Of two processes that write at once, the one with the later commit wins. */
  async note(campaign: string, { seq, dueAt, waiting }: PostStatus): Promise<void> {
    const fields = { seq, due_at: dueAt, waiting: JSON.stringify(waiting) };
    await this.db
      .insertInto('posts')
      .values({ campaign_id: campaign, ...fields })
      .onConflict((conflict) =>
        conflict.column('campaign_id').doUpdateSet(fields).where('posts.seq', '<=', seq),
      )
      .execute();
  }

  async remove(campaign: string, seq: number): Promise<void> {
    await this.db
      .deleteFrom('posts')
      .where('campaign_id', '=', campaign)
      .where('seq', '<=', seq)
      .execute();
  }

  /** Takes some that are due, and puts them off `until`, so that one that fails neither blocks the rest nor is lost. */
  async claimDue(now: number, until: number, most: number): Promise<CampaignRef[]> {
    const due = await this.db
      .selectFrom('posts')
      .innerJoin('campaigns', 'campaigns.id', 'posts.campaign_id')
      .select(['id', 'system'])
      .where('due_at', '<=', now)
      .orderBy('due_at')
      .limit(most)
      .execute();
    if (!due.length) return [];
    const claimed = await this.db
      .updateTable('posts')
      .set({ due_at: until })
      .where('due_at', '<=', now)
      .where(
        'campaign_id',
        'in',
        due.map(({ id }) => id),
      )
      .returning('campaign_id')
      .execute();
    return due.filter(({ id }) => claimed.some(({ campaign_id }) => campaign_id === id));
  }

  /** A process that was killed between a commit and its note leaves the note behind the log. */
  async markStaleDue(now: number): Promise<void> {
    await this.db
      .updateTable('posts')
      .set({ due_at: now })
      .where(({ exists, selectFrom }) =>
        exists(
          selectFrom('commits')
            .select('commits.seq')
            .whereRef('commits.campaign_id', '=', 'posts.campaign_id')
            .whereRef('commits.seq', '>', 'posts.seq'),
        ),
      )
      .execute();
  }
}

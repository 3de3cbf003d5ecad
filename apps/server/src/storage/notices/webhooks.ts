import type { SeatId } from '@riposte/engine';
import type { WebhookTopics } from '@riposte/protocol';
import type { Database } from '../../database/schema.ts';

export interface Webhook {
  address: string;
  /** The narrator who set it. */
  seat: SeatId;
  topics: WebhookTopics;
}

/** Kept apart from the log, so that no export or copy of a campaign can hold an address. */
export class Webhooks {
  constructor(private readonly db: Database) {}

  async of(campaign: string): Promise<Webhook | undefined> {
    const row = await this.db
      .selectFrom('webhooks')
      .select(['address', 'seat', 'topics'])
      .where('campaign_id', '=', campaign)
      .executeTakeFirst();
    return row && { ...row, topics: JSON.parse(row.topics) as WebhookTopics };
  }

  async set(campaign_id: string, webhook: Webhook): Promise<void> {
    const fields = { ...webhook, topics: JSON.stringify(webhook.topics) };
    await this.db
      .insertInto('webhooks')
      .values({ campaign_id, ...fields })
      .onConflict((conflict) => conflict.column('campaign_id').doUpdateSet(fields))
      .execute();
  }

  async remove(campaign: string): Promise<void> {
    await this.db.deleteFrom('webhooks').where('campaign_id', '=', campaign).execute();
  }
}

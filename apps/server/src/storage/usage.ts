import { WIRE_LIMITS } from '@riposte/protocol';
import { sql } from 'kysely';
import type { Database } from './schema.ts';

export const STORAGE_FULL = `The narrator's campaigns have used their ${WIRE_LIMITS.storageBytes / 2 ** 30} GB on this server. Export and delete one to make room.`;

/** How much the logs and pictures of the campaigns that a person narrates take up. */
export class Usage {
  constructor(private readonly db: Database) {}

  /** Adds the commits that are not counted yet. Two processes that do this at once count them once. */
  async measure(campaign: string, seq: number): Promise<void> {
    await sql`
      update campaigns set measured_seq = ${seq}, log_bytes = log_bytes + (
        select coalesce(sum(octet_length(body)), 0) from commits
        where campaign_id = campaigns.id and seq > campaigns.measured_seq and seq <= ${seq}
      ) where id = ${campaign} and measured_seq < ${seq}`.execute(this.db);
  }

  isFullFor = (user: string) => this.isFull(sql`${user}`);

  isFullAt = (campaign: string) =>
    this.isFull(sql`
      select user_id from members join campaigns on id = campaign_id and seat = narrator_seat
      where id = ${campaign}`);

  private async isFull(users: ReturnType<typeof sql>): Promise<boolean> {
    const { rows } = await sql<{ bytes: number | string }>`
      select sum(log_bytes + (
        select coalesce(sum(octet_length(webp)), 0) from pictures where campaign_id = campaigns.id
      )) as bytes
      from members join campaigns on id = campaign_id and seat = narrator_seat
      where user_id in (${users}) group by user_id`.execute(this.db);
    return rows.some(({ bytes }) => Number(bytes) >= WIRE_LIMITS.storageBytes);
  }
}

import type { SeatId } from '@riposte/engine';
import { sizeInWords, WIRE_LIMITS } from '@riposte/protocol';
import { sql } from 'kysely';
import type { Database } from '../database/schema.ts';

const MOST = sizeInWords(WIRE_LIMITS.storageBytes);
export const STORAGE_FULL = `The narrator's campaigns have used their ${MOST} on this server. Export and delete one to make room.`;

const whole = sql`log_bytes + (
  select coalesce(sum(octet_length(webp)), 0) from pictures where campaign_id = campaigns.id)`;
const players = sql`(select coalesce(sum(bytes), 0) from charges where campaign_id = campaigns.id)`;

/** What campaigns take up, and who caused it. Whatever is not charged to a player is the narrator's. */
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

  async charge(campaign: string, charges: Map<SeatId, number>): Promise<void> {
    if (!charges.size) return;
    await this.db
      .insertInto('charges')
      .values([...charges].map(([seat, bytes]) => ({ campaign_id: campaign, seat, bytes })))
      .onConflict((conflict) =>
        conflict
          .columns(['campaign_id', 'seat'])
          .doUpdateSet({ bytes: sql`charges.bytes + excluded.bytes` }),
      )
      .execute();
  }

  async chargesAt(campaign: string): Promise<Map<SeatId, number>> {
    const rows = await this.db
      .selectFrom('charges')
      .select(['seat', 'bytes'])
      .where('campaign_id', '=', campaign)
      .execute();
    return new Map(rows.map(({ seat, bytes }) => [seat, Number(bytes)]));
  }

  /** Over all the campaigns that a person narrates. */
  usedBy = (user: string) => this.narratedBy(sql`${user}`);

  /** A campaign's size, and whether it or its narrator has reached the limit. */
  async at(campaign: string): Promise<{ bytes: number; isFull: boolean }> {
    const { rows } = await sql<{ bytes: number | string }>`
      select ${whole} as bytes from campaigns where id = ${campaign}`.execute(this.db);
    const bytes = Number(rows[0]?.bytes ?? 0);
    // The seat's owner pays, so that lending it to a device does not bring in that person's other campaigns.
    const narrator = await this.narratedBy(sql`
      select user_id from members join campaigns on id = campaign_id and seat = narrator_seat
      where id = ${campaign} order by joined_at limit 1`);
    return { bytes, isFull: Math.max(bytes, narrator) >= WIRE_LIMITS.storageBytes };
  }

  private async narratedBy(user: ReturnType<typeof sql>): Promise<number> {
    const { rows } = await sql<{ bytes: number | string | null }>`
      select sum(${whole} - ${players}) as bytes
      from members join campaigns on id = campaign_id and seat = narrator_seat
      where user_id = (${user})`.execute(this.db);
    return Number(rows[0]?.bytes ?? 0);
  }
}

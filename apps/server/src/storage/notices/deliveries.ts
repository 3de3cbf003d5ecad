import { sql } from 'kysely';
import type { Database } from '../../database/schema.ts';
import { newId } from '../../ids.ts';
import type { CampaignRef } from '../campaigns.ts';

/** The listener that is not a device. A device goes by its session. */
export const WEBHOOK = 'webhook';
const IDS_PER_READ = 500;

/** Where one listener stands in one campaign. The log is the queue, and this is the bookmark. */
export interface Place<Memory = object> {
  /** It has been told all that it should be, up to this commit. */
  seq: number;
  /** It is left alone until then. */
  freeAt: number;
  /** When to look again, even if nothing happens. 0 is never. */
  wakeAt: number;
  memory: Memory;
}

export interface StoredPlace<Memory = object> extends Place<Memory> {
  revision: string;
  /** A process has taken it, to send something. */
  isSending: boolean;
}

export class Deliveries {
  constructor(private readonly db: Database) {}

  async at(campaign: string): Promise<Map<string, StoredPlace>> {
    const rows = await this.db
      .selectFrom('deliveries')
      .selectAll()
      .where('campaign_id', '=', campaign)
      .execute();
    return new Map(
      rows.map(({ listener, revision, seq, free_at, wake_at, sending, memory }) => [
        listener,
        {
          revision,
          isSending: Boolean(sending),
          seq,
          freeAt: Number(free_at),
          wakeAt: Number(wake_at),
          memory: JSON.parse(memory) as object,
        },
      ]),
    );
  }

  /** Of those who read the same revision, or none, only one succeeds, and gets the next. */
  async replace(
    campaign_id: string,
    listener: string,
    seen: string | undefined,
    { seq, freeAt, wakeAt, memory }: Place,
    isSending = false,
  ): Promise<string | undefined> {
    const fields = {
      revision: newId(),
      seq,
      free_at: Math.ceil(freeAt),
      wake_at: Math.ceil(wakeAt),
      sending: Number(isSending),
      memory: JSON.stringify(memory),
    };
    const session_id = listener === WEBHOOK ? null : listener;
    const write = seen
      ? this.db
          .updateTable('deliveries')
          .set(fields)
          .where('campaign_id', '=', campaign_id)
          .where('listener', '=', listener)
          .where('revision', '=', seen)
          .returning('revision')
      : this.db
          .insertInto('deliveries')
          .values({ campaign_id, listener, session_id, ...fields })
          .onConflict((conflict) => conflict.doNothing())
          .returning('revision');
    return (await write.executeTakeFirst())?.revision;
  }

  async forget(campaign: string, listener: string): Promise<void> {
    await this.db
      .deleteFrom('deliveries')
      .where('campaign_id', '=', campaign)
      .where('listener', '=', listener)
      .execute();
  }

  /** The campaigns where someone asked to look again by now. */
  waking(now: number): Promise<CampaignRef[]> {
    return this.db
      .selectFrom('deliveries')
      .innerJoin('campaigns', 'campaigns.id', 'deliveries.campaign_id')
      .select(['id', 'system'])
      .distinct()
      .where('wake_at', '>', 0)
      .where('wake_at', '<=', now)
      .where('ends_at', 'is', null)
      .execute();
  }

  /** The campaigns, of some or of all, with a listener who has not seen their last commit. */
  async unheard(now: number, among?: string[]): Promise<CampaignRef[]> {
    if (among && among.length > IDS_PER_READ)
      return [
        ...(await this.unheard(now, among.slice(0, IDS_PER_READ))),
        ...(await this.unheard(now, among.slice(IDS_PER_READ))),
      ];
    const isAmong = among ? sql`campaign_id in (${sql.join(among)})` : sql`1 = 1`;
    const last = (column: string) =>
      sql`(select ${sql.ref(column)} from commits where campaign_id = campaigns.id order by seq desc limit 1)`;
    const { rows } = await sql<CampaignRef>`
      select distinct campaigns.id, campaigns.system from (
        select campaign_id, ${sql.lit(WEBHOOK)} as listener, 0 as since from webhooks where ${isAmong}
        union all
        select campaign_id, session_id, push_devices.created_at from push_devices
          join sessions on sessions.id = session_id
          join members on members.user_id = sessions.user_id
          where seated = 1 and archived = 0 and ${isAmong}
      ) as listeners
      join campaigns on campaigns.id = listeners.campaign_id
      left join deliveries
        on deliveries.campaign_id = campaigns.id and deliveries.listener = listeners.listener
      where ends_at is null and coalesce(free_at, 0) <= ${now}
        and coalesce(deliveries.seq, 0) < ${last('seq')} and since <= ${last('at')}`.execute(
      this.db,
    );
    return rows;
  }
}

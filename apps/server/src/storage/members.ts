import type { SeatId } from '@riposte/engine';
import type { CampaignSummary } from '@riposte/protocol';
import { newSeatId } from '../ids.ts';
import type { CampaignRef } from './campaigns.ts';
import type { Database } from './schema.ts';

export interface Membership extends CampaignRef {
  seat: SeatId;
  /** Unset for a shared screen. */
  user?: string;
}

/** Who has which seat. One seat can belong to several devices. */
export class Members {
  constructor(private readonly db: Database) {}

  find(campaign: string, user: string): Promise<Membership | undefined> {
    return this.of(user)
      .select(['id', 'system', 'seat', 'user_id as user'])
      .where('campaign_id', '=', campaign)
      .executeTakeFirst();
  }

  /** A person's seat in a campaign is always the same one, so joining twice makes no twin. */
  async reserveSeat(campaign: string, user: string): Promise<SeatId> {
    const { seat } = await this.db
      .insertInto('members')
      .values({ campaign_id: campaign, user_id: user, seat: newSeatId(), seated: 0, archived: 0 })
      .onConflict((conflict) =>
        conflict.columns(['user_id', 'campaign_id']).doUpdateSet({ archived: 0 }),
      )
      .returning('seat')
      .executeTakeFirstOrThrow();
    return seat;
  }

  async grantSeat(campaign: string, user: string, seat: SeatId): Promise<void> {
    const fields = { seat, seated: 1, archived: 0 };
    await this.db
      .insertInto('members')
      .values({ campaign_id: campaign, user_id: user, ...fields })
      .onConflict((conflict) => conflict.columns(['user_id', 'campaign_id']).doUpdateSet(fields))
      .execute();
  }

  async setArchived(campaign: string, user: string, archived: boolean): Promise<void> {
    await this.db
      .updateTable('members')
      .set({ archived: Number(archived) })
      .where('campaign_id', '=', campaign)
      .where('user_id', '=', user)
      .execute();
  }

  /** Most recently played first. */
  async campaignsOf(user: string): Promise<(Omit<CampaignSummary, 'here'> & Membership)[]> {
    const rows = await this.of(user)
      .where('seated', '=', 1)
      .where('ends_at', 'is', null)
      .select(['id', 'name', 'system', 'seat', 'narrator_seat', 'characters', 'archived'])
      .select((query) =>
        query
          .selectFrom('commits')
          .select('at')
          .whereRef('commits.campaign_id', '=', 'campaigns.id')
          .orderBy('seq', 'desc')
          .limit(1)
          .as('at'),
      )
      .execute();
    return rows
      .map(({ at, narrator_seat, characters, archived, ...campaign }) => ({
        ...campaign,
        narrating: narrator_seat === campaign.seat,
        cast: JSON.parse(characters) as string[],
        archived: Boolean(archived),
        lastPlayed: Number(at),
      }))
      .sort((a, b) => b.lastPlayed - a.lastPlayed);
  }

  private of(user: string) {
    return this.db
      .selectFrom('members')
      .innerJoin('campaigns', 'campaigns.id', 'members.campaign_id')
      .where('user_id', '=', user);
  }
}

import type { SeatId } from '@riposte/engine';
import type { CampaignSummary } from '@riposte/protocol';
import { newSeatId } from '../ids.ts';
import type { CampaignRef } from './campaigns.ts';
import type { PostStatus } from './posts.ts';
import { ownsSeat } from './seat-owners.ts';
import type { Database } from '../database/schema.ts';

export interface Membership extends CampaignRef {
  seat: SeatId;
  /** Unset for a shared screen. */
  user?: string;
  /** Set if this person's hold on a seat here was once ended. */
  mustAsk?: number;
}

const postFor = (seat: SeatId, waiting: PostStatus['waiting']) => ({
  isYourMove: seat in waiting,
  until: waiting[seat] ?? null,
});

const isAwaited = ({ post }: Pick<CampaignSummary, 'post'>) => post?.isYourMove ?? false;

/** Who has which seat. One seat can belong to several devices. */
export class Members {
  constructor(private readonly db: Database) {}

  find(campaign: string, user: string): Promise<Membership | undefined> {
    return this.of(user)
      .select(['id', 'system', 'seat', 'user_id as user', 'must_ask as mustAsk'])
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

  /** For a device that came by a link. One that holds the seat already stays as it was. */
  async grantSeat(campaign: string, user: string, seat: SeatId): Promise<void> {
    const fields = { seat, seated: 1, archived: 0, joined_at: Date.now() };
    await this.db
      .insertInto('members')
      .values({ campaign_id: campaign, user_id: user, ...fields })
      .onConflict((conflict) =>
        conflict
          .columns(['user_id', 'campaign_id'])
          .doUpdateSet(fields)
          .where('members.seat', '!=', seat),
      )
      .execute();
  }

  /** Gives a person a seat that is not at the table in place of the one they held. */
  async cutOff(campaign: string, user: string, db = this.db): Promise<void> {
    await db
      .updateTable('members')
      .set({ seat: newSeatId(), seated: 0, must_ask: 1, joined_at: 0 })
      .where('campaign_id', '=', campaign)
      .where('user_id', '=', user)
      .execute();
  }

  /**
   * Before a removed seat can come back, it is left to one holder: its owner, and never a device that
   * came by a link. Resolves to the seat that this person may ask for.
   */
  narrowSeat(campaign: string, user: string, seat: SeatId): Promise<SeatId> {
    return this.db.transaction().execute(async (db) => {
      // First, so that two who ask at once take turns.
      await db
        .updateTable('members')
        .set({ must_ask: 1 })
        .where('campaign_id', '=', campaign)
        .where('seat', '=', seat)
        .execute();
      const linked = await db
        .selectFrom('members')
        .select('user_id')
        .where('campaign_id', '=', campaign)
        .where('seat', '=', seat)
        .where(ownsSeat('members'), '=', 0)
        .execute();
      for (const { user_id } of linked) await this.cutOff(campaign, user_id, db);
      await db
        .deleteFrom('links')
        .where('campaign_id', '=', campaign)
        .where('seat', '=', seat)
        .execute();
      const own = this.of(user, db).select('seat').where('campaign_id', '=', campaign);
      return (await own.executeTakeFirstOrThrow()).seat;
    });
  }

  async dropLinksOf(user: string): Promise<void> {
    await this.db
      .deleteFrom('links')
      .where(({ exists, selectFrom }) =>
        exists(
          selectFrom('members')
            .select('user_id')
            .where('user_id', '=', user)
            .whereRef('members.campaign_id', '=', 'links.campaign_id')
            .whereRef('members.seat', '=', 'links.seat'),
        ),
      )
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

  /** Those that wait for this person first, and then the most recently played. */
  async campaignsOf(user: string): Promise<(Omit<CampaignSummary, 'here'> & Membership)[]> {
    const rows = await this.of(user)
      .leftJoin('posts', 'posts.campaign_id', 'campaigns.id')
      .where('seated', '=', 1)
      .where('ends_at', 'is', null)
      .select(['id', 'name', 'system', 'seat', 'narrator_seat', 'characters', 'archived'])
      .select('waiting')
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
      .map(({ at, narrator_seat, characters, archived, waiting, ...campaign }) => ({
        ...campaign,
        narrating: narrator_seat === campaign.seat,
        cast: JSON.parse(characters) as string[],
        archived: Boolean(archived),
        lastPlayed: Number(at),
        ...(waiting && { post: postFor(campaign.seat, JSON.parse(waiting)) }),
      }))
      .sort((a, b) => Number(isAwaited(b)) - Number(isAwaited(a)) || b.lastPlayed - a.lastPlayed);
  }

  private of(user: string, db = this.db) {
    return db
      .selectFrom('members')
      .innerJoin('campaigns', 'campaigns.id', 'members.campaign_id')
      .where('user_id', '=', user);
  }
}

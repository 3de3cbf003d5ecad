import type { SeatId } from '@riposte/engine';
import type { CampaignSummary } from '@riposte/protocol';
import { customAlphabet, nanoid } from 'nanoid';
import { toRow, type StoredCommit } from './commit-log.ts';
import type { Database } from './schema.ts';

export const FIRST_SEAT = 's0';

// Letters and digits only, so that a link survives being pasted into a chat.
const linkId = customAlphabet('0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ');
const digits = customAlphabet('0123456789', 8);

export interface CampaignRef {
  id: string;
  system: string;
}

export const newCommandId = () => nanoid(14);

/** Which campaigns there are, and who belongs to them. */
export class Campaigns {
  constructor(private readonly db: Database) {}

  async create(
    narrator: string,
    name: string,
    system: string,
    founding: StoredCommit,
  ): Promise<string> {
    const [id, now] = [linkId(12), Date.now()];
    await this.db.transaction().execute(async (db) => {
      await db
        .insertInto('campaigns')
        .values({ id, name, system, invite: linkId(20), narrator_id: narrator, created_at: now })
        .execute();
      await db
        .insertInto('members')
        .values({ campaign_id: id, user_id: narrator, seat: FIRST_SEAT, removed: 0 })
        .execute();
      await db
        .insertInto('commits')
        .values(toRow(id, founding, now))
        .execute();
    });
    return id;
  }

  byInvite(invite: string): Promise<CampaignRef | undefined> {
    return this.db
      .selectFrom('campaigns')
      .select(['id', 'system'])
      .where('invite', '=', invite)
      .executeTakeFirst();
  }

  membership(
    campaign: string,
    user: string,
  ): Promise<(CampaignRef & { seat: SeatId; invite: string }) | undefined> {
    return this.ofUser(user)
      .select(['id', 'system', 'seat', 'invite'])
      .where('campaign_id', '=', campaign)
      .executeTakeFirst();
  }

  /** A person's seat in a campaign is always the same one, so joining twice makes no twin. */
  async reserveSeat(campaign: string, user: string): Promise<SeatId> {
    const { seat } = await this.db
      .insertInto('members')
      .values({ campaign_id: campaign, user_id: user, seat: `s${digits()}`, removed: 0 })
      .onConflict((conflict) =>
        conflict.columns(['user_id', 'campaign_id']).doUpdateSet({ removed: 0 }),
      )
      .returning('seat')
      .executeTakeFirstOrThrow();
    return seat;
  }

  async markRemoved(campaign: string, seat: SeatId): Promise<void> {
    await this.db
      .updateTable('members')
      .set({ removed: 1 })
      .where('campaign_id', '=', campaign)
      .where('seat', '=', seat)
      .execute();
  }

  /** Most recently played first. */
  async listFor(user: string): Promise<CampaignSummary[]> {
    const rows = await this.ofUser(user)
      .where('removed', '=', 0)
      .select(['id', 'name', 'system', 'narrator_id'])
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
      .map(({ at, narrator_id, ...campaign }) => ({
        ...campaign,
        narrating: narrator_id === user,
        lastPlayed: Number(at),
      }))
      .sort((a, b) => b.lastPlayed - a.lastPlayed);
  }

  private ofUser(user: string) {
    return this.db
      .selectFrom('members')
      .innerJoin('campaigns', 'campaigns.id', 'members.campaign_id')
      .where('user_id', '=', user);
  }
}

import type { SeatId, State, System } from '@riposte/engine';
import { newToken } from '../ids.ts';
import { IncomingCampaign, type Practice } from './incoming-campaign.ts';
import type { StoredCommit } from './commit-log.ts';
import { packed } from './packed-commits.ts';
import type { Picture } from './pictures.ts';
import { deleteInPieces } from './pieces.ts';
import { summaryOf, type Summary } from './summary.ts';
import type { Database } from '../database/schema.ts';

export interface CampaignRef {
  id: string;
  system: string;
}

/** Which campaigns there are. */
export class Campaigns {
  constructor(private readonly db: Database) {}

  /** A campaign whose log is short enough to be in memory. */
  create(
    creator: string,
    system: System,
    state: State,
    played: StoredCommit[],
    pictures: Picture[] = [],
    practice?: Practice,
  ): Promise<string> {
    return this.receive(async (incoming) => {
      await incoming.addCommits(system.id, packed(played));
      for (const picture of pictures) await incoming.addPicture(picture);
      await incoming.finish(creator, summaryOf(state), { practice });
    });
  }

  /** All of it or none. Resolves to the new campaign's id. */
  async receive(fill: (incoming: IncomingCampaign) => Promise<void>): Promise<string> {
    const incoming = new IncomingCampaign(this.db);
    try {
      await fill(incoming);
      return incoming.id;
    } catch (error) {
      // If this fails too, the lease runs out.
      if (incoming.hasBegun) await this.remove(incoming.id).catch(() => {});
      throw error;
    }
  }

  async diceSecretOf(id: string): Promise<string | undefined> {
    const row = await this.db
      .selectFrom('campaigns')
      .select('dice_secret')
      .where('id', '=', id)
      .executeTakeFirst();
    return row?.dice_secret;
  }

  /** False from the moment that its deletion begins. */
  async exists(id: string): Promise<boolean> {
    const row = await this.db
      .selectFrom('campaigns')
      .select('ends_at')
      .where('id', '=', id)
      .executeTakeFirst();
    return row !== undefined && Number(row.ends_at ?? Infinity) > 0;
  }

  /** Shuts every way in at once, and then deletes in pieces. If it is cut short, the sweep does the rest. */
  async remove(id: string): Promise<void> {
    await this.db.transaction().execute(async (db) => {
      await db
        .updateTable('campaigns')
        .set({ invite: newToken(), screen: newToken(), ends_at: 0 })
        .where('id', '=', id)
        .execute();
      for (const table of ['members', 'codes', 'links', 'webhooks'] as const)
        await db.deleteFrom(table).where('campaign_id', '=', id).execute();
    });
    await deleteInPieces(this.db, id);
    await this.db.transaction().execute(async (db) => {
      await db.deleteFrom('campaigns').where('id', '=', id).execute();
      // Another process may have stored a move meanwhile.
      await db.deleteFrom('commits').where('campaign_id', '=', id).execute();
    });
  }

  async summarise(id: string, { seats, ...summary }: Summary): Promise<void> {
    await this.db.updateTable('campaigns').set(summary).where('id', '=', id).execute();
    await this.db
      .updateTable('members')
      .set((row) => ({
        seated: row.case().when('seat', 'in', seats).then(row.lit(1)).else(row.lit(0)).end(),
      }))
      .where('campaign_id', '=', id)
      .execute();
  }

  /** Most recently started first. */
  all(): Promise<(CampaignRef & { name: string; narrator_seat: SeatId })[]> {
    return this.db
      .selectFrom('campaigns')
      .select(['id', 'system', 'name', 'narrator_seat'])
      .where('ends_at', 'is', null)
      .orderBy('created_at', 'desc')
      .execute();
  }

  /** A campaign that is arriving or being deleted also has an end, but no member. */
  async countPractices(): Promise<number> {
    const { count } = await this.db
      .selectFrom('campaigns')
      .innerJoin('members', 'members.campaign_id', 'campaigns.id')
      .select(({ fn }) => fn.count('id').distinct().as('count'))
      .where('ends_at', 'is not', null)
      .executeTakeFirstOrThrow();
    return Number(count);
  }

  /** With them, whatever a killed import or deletion left. */
  practicesEndingBy(time: number): Promise<CampaignRef[]> {
    return this.db
      .selectFrom('campaigns')
      .select(['id', 'system'])
      .where('ends_at', '<=', time)
      .execute();
  }
}

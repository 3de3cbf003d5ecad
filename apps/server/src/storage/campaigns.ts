import { setImmediate } from 'node:timers/promises';
import { known, type SeatId, type State, type System } from '@riposte/engine';
import { newSecret } from '../dice.ts';
import { newId, newToken } from '../ids.ts';
import { ROWS_PER_WRITE, toRow, type StoredCommit } from './commit-log.ts';
import type { Picture } from './pictures.ts';
import type { Database } from './schema.ts';

export interface CampaignRef {
  id: string;
  system: string;
}

/** What the dashboard shows of a campaign, so that listing it needs no loading. */
export function summaryOf(system: System, { campaign, play }: State) {
  const characters = Object.values(system.cast(play))
    .filter(({ id }) => campaign.players[id])
    .map(({ name }) => name);
  return {
    name: campaign.name,
    narrator_seat: campaign.narrator,
    characters: JSON.stringify(characters),
    seats: Object.keys(campaign.seats),
  };
}

export type Summary = ReturnType<typeof summaryOf>;

/** Which campaigns there are. */
export class Campaigns {
  constructor(private readonly db: Database) {}

  /** All of it or none. The log goes in first, in pieces that keep no other table waiting, and nothing leads to it until the end. */
  async create(
    founder: string,
    system: System,
    state: State,
    played: StoredCommit[],
    pictures: Picture[] = [],
    practice?: { seat: SeatId; endsAt: number },
  ): Promise<string> {
    const [id, created_at] = [newId(), Date.now()];
    const { seats, ...summary } = summaryOf(system, state);
    const { secret, commit: sealing } = newSecret(known(played.at(-1)));
    const log = [...played, sealing];
    try {
      for (let start = 0; start < log.length; start += ROWS_PER_WRITE) {
        await this.db
          .insertInto('commits')
          .values(log.slice(start, start + ROWS_PER_WRITE).map((commit) => toRow(id, commit)))
          .execute();
        await setImmediate();
      }
      await this.db.transaction().execute(async (db) => {
        await db
          .insertInto('campaigns')
          .values({
            id,
            system: system.id,
            invite: newToken(),
            screen: newToken(),
            dice_secret: secret,
            ...summary,
            created_at,
            ends_at: practice?.endsAt ?? null,
          })
          .execute();
        await db
          .insertInto('members')
          .values({
            campaign_id: id,
            user_id: founder,
            seat: practice?.seat ?? summary.narrator_seat,
            seated: 1,
            archived: 0,
          })
          .execute();
        for (const picture of pictures)
          await db
            .insertInto('pictures')
            .values({ campaign_id: id, ...picture, created_at })
            .execute();
      });
      return id;
    } catch (error) {
      await this.remove(id).catch(() => {});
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

  async remove(id: string): Promise<void> {
    await this.db.transaction().execute(async (db) => {
      await db.deleteFrom('campaigns').where('id', '=', id).execute();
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

  practicesEndingBy(time: number): Promise<CampaignRef[]> {
    return this.db
      .selectFrom('campaigns')
      .select(['id', 'system'])
      .where('ends_at', '<=', time)
      .execute();
  }
}

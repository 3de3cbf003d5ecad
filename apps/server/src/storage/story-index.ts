import { sql } from 'kysely';
import type { Database } from '../database/schema.ts';

export interface IndexRow {
  seq: number;
  text: string;
  strikes: number | null;
}

/** The story's words, for finding commits. It holds secrets too, so what it finds is read again from the log, by audience. */
export class StoryIndex {
  constructor(private readonly db: Database) {}

  async reaches(campaign: string): Promise<number> {
    return (
      (await this.of(campaign).select('seq').orderBy('seq', 'desc').limit(1).executeTakeFirst())
        ?.seq ?? 0
    );
  }

  async add(campaign: string, rows: IndexRow[]): Promise<void> {
    await this.db
      .insertInto('story')
      .values(rows.map((row) => ({ campaign_id: campaign, ...row })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  /** The newest commits before `seq` that hold all the words. */
  async find(campaign: string, words: string[], before: number, limit: number): Promise<number[]> {
    const holds = (word: string) =>
      sql<boolean>`text like ${`%${word.replace(/[%_!]/g, '!$&')}%`} escape '!'`;
    const rows = await this.of(campaign)
      .select('seq')
      .where('seq', '<', before)
      .where((row) => row.and(words.map(holds)))
      .orderBy('seq', 'desc')
      .limit(limit)
      .execute();
    return rows.map(({ seq }) => seq);
  }

  async struckAmong(campaign: string, seqs: number[]): Promise<number[]> {
    const rows = await this.of(campaign)
      .select('strikes')
      .where('seq', '>', Math.min(...seqs, 2 ** 31 - 1))
      .where('strikes', 'in', [0, ...seqs])
      .execute();
    return rows.flatMap(({ strikes }) => strikes ?? []);
  }

  private of(campaign: string) {
    return this.db.selectFrom('story').where('campaign_id', '=', campaign);
  }
}

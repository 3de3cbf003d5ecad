import { sql } from 'kysely';
import type { Database } from '../database/schema.ts';

export interface IndexRow {
  seq: number;
  text: string;
  strikes: number | null;
}

/** The rows for the commits after one and up to another. */
interface IndexPiece {
  after: number;
  upTo: number;
  /** Earlier commits whose rows are replaced too. */
  changed?: number[];
  rows: IndexRow[];
}

/** The story's words, for finding commits. It holds secrets too, so what it finds is read again from the log, by audience. */
export class StoryIndex {
  constructor(private readonly db: Database) {}

  /** The last commit that is indexed. Undefined if the index is not of this version. */
  async reaches(campaign: string, version: string): Promise<number | undefined> {
    const row = await this.db
      .selectFrom('story_progress')
      .select('seq')
      .where('campaign_id', '=', campaign)
      .where('version', '=', version)
      .executeTakeFirst();
    return row?.seq;
  }

  /** Starts again from the first commit, unless someone has already. The old rows go as pieces replace them. */
  async changeVersion(campaign: string, version: string): Promise<void> {
    await this.db
      .insertInto('story_progress')
      .values({ campaign_id: campaign, version, seq: 0 })
      .onConflict((conflict) =>
        conflict
          .column('campaign_id')
          .doUpdateSet({ version, seq: 0 })
          .where('story_progress.version', '<>', version),
      )
      .execute();
  }

  /** Stores a piece only if it is the next one of the index's version, so that any number may build at once. */
  extend(campaign: string, version: string, piece: IndexPiece): Promise<boolean> {
    const { after, upTo, changed = [], rows } = piece;
    return this.db.transaction().execute(async (db) => {
      const isNext = await db
        .updateTable('story_progress')
        .set({ seq: upTo })
        .where('campaign_id', '=', campaign)
        .where('version', '=', version)
        .where('seq', '=', after)
        .returning('seq')
        .executeTakeFirst();
      if (!isNext) return false;
      const old = db.deleteFrom('story').where('campaign_id', '=', campaign);
      await old.where('seq', '>', after).where('seq', '<=', upTo).execute();
      if (changed.length) await old.where('seq', 'in', changed).execute();
      if (rows.length)
        await db
          .insertInto('story')
          .values(rows.map((row) => ({ campaign_id: campaign, ...row })))
          .execute();
      return true;
    });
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

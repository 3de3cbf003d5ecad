import { newId } from '../ids.ts';
import { yieldToSockets } from './pieces.ts';
import type { Database } from '../database/schema.ts';

/** Long enough for a picture that was chosen in a form which is still open. */
export const PICTURE_GRACE_MS = 24 * 3_600_000;

export interface Picture {
  id: string;
  webp: Buffer;
}

export class Pictures {
  constructor(private readonly db: Database) {}

  async add(campaign: string, webp: Buffer, prefix = ''): Promise<string> {
    const id = prefix + newId();
    await this.put(campaign, { id, webp });
    return id;
  }

  async get(campaign: string, id: string): Promise<Buffer | undefined> {
    const row = await this.of(campaign).select('webp').where('id', '=', id).executeTakeFirst();
    return row && Buffer.from(new Uint8Array(row.webp));
  }

  /** Its light copy, if one has been made. */
  async lightest(campaign: string, id: string): Promise<Buffer | undefined> {
    const row = await this.of(campaign)
      .select(({ fn }) => fn.coalesce('light', 'webp').as('webp'))
      .where('id', '=', id)
      .executeTakeFirst();
    return row && Buffer.from(new Uint8Array(row.webp));
  }

  async keepLight(campaign: string, id: string, light: Buffer): Promise<void> {
    await this.db
      .updateTable('pictures')
      .set({ light })
      .where('campaign_id', '=', campaign)
      .where('id', '=', id)
      .execute();
  }

  /** An id is new or made from the bytes, so one that is there already is the same picture. */
  async put(campaign: string, { id, webp }: Picture): Promise<void> {
    const created_at = Date.now();
    await this.db
      .insertInto('pictures')
      .values({ campaign_id: campaign, id, webp, created_at })
      .onConflict((conflict) => conflict.columns(['campaign_id', 'id']).doUpdateSet({ created_at }))
      .execute();
  }

  async idsOf(campaign: string): Promise<string[]> {
    return (await this.of(campaign).select('id').execute()).map(({ id }) => id);
  }

  async count(campaign: string): Promise<number> {
    return (await this.idsOf(campaign)).length;
  }

  /** Drops old pictures that nothing uses, one by one since each is large. Resolves to how many. */
  async dropUnused(campaign: string, inUse: string[], now = Date.now()): Promise<number> {
    const unused = await this.of(campaign)
      .select('id')
      .where('id', 'not in', ['', ...inUse])
      .where('created_at', '<', now - PICTURE_GRACE_MS)
      .execute();
    for (const { id } of unused) await this.drop(campaign, id);
    return unused.length;
  }

  /** Of the pictures whose ids have the prefix and that nothing uses, keeps only the newest few. */
  async dropSpares(campaign: string, prefix: string, inUse: string[], kept: number): Promise<void> {
    const rows = await this.of(campaign)
      .select('id')
      .where('id', 'like', `${prefix}%`)
      .orderBy('created_at', 'desc')
      .execute();
    // SQLite's LIKE ignores case.
    const spares = rows.filter(({ id }) => id.startsWith(prefix) && !inUse.includes(id));
    for (const { id } of spares.slice(kept)) await this.drop(campaign, id);
  }

  async drop(campaign: string, id: string): Promise<void> {
    await this.db
      .deleteFrom('pictures')
      .where('campaign_id', '=', campaign)
      .where('id', '=', id)
      .execute();
    await yieldToSockets();
  }

  private of(campaign: string) {
    return this.db.selectFrom('pictures').where('campaign_id', '=', campaign);
  }
}

import { newId } from '../ids.ts';
import type { Database } from './schema.ts';

/** Long enough for a picture that was chosen in a form which is still open. */
export const PICTURE_GRACE_MS = 24 * 3_600_000;

export interface Picture {
  id: string;
  webp: Buffer;
}

export class Pictures {
  constructor(private readonly db: Database) {}

  async add(campaign: string, webp: Buffer): Promise<string> {
    const id = newId();
    await this.db
      .insertInto('pictures')
      .values({ campaign_id: campaign, id, webp, created_at: Date.now() })
      .execute();
    return id;
  }

  async get(campaign: string, id: string): Promise<Buffer | undefined> {
    const row = await this.db
      .selectFrom('pictures')
      .select('webp')
      .where('campaign_id', '=', campaign)
      .where('id', '=', id)
      .executeTakeFirst();
    return row && Buffer.from(new Uint8Array(row.webp));
  }

  /** Drops old pictures that nothing uses, and resolves to how many are left. */
  async tidy(campaign: string, inUse: string[], now = Date.now()): Promise<number> {
    await this.db
      .deleteFrom('pictures')
      .where('campaign_id', '=', campaign)
      .where('created_at', '<', now - PICTURE_GRACE_MS)
      .where('id', 'not in', ['', ...inUse])
      .execute();
    return (
      await this.db
        .selectFrom('pictures')
        .select('id')
        .where('campaign_id', '=', campaign)
        .execute()
    ).length;
  }
}

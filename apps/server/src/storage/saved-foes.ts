import type { Reserve, Sheet } from '@riposte/engine';
import { newId } from '../ids.ts';
import type { Database } from '../database/schema.ts';

/** Each person's foes and encounters. */
export class SavedFoes {
  constructor(private readonly db: Database) {}

  async list(user: string, system: string): Promise<Reserve[]> {
    const rows = await this.db
      .selectFrom('saved')
      .select(['id', 'title', 'sheets'])
      .where('user_id', '=', user)
      .where('system', '=', system)
      .orderBy('title')
      .execute();
    return rows.map((row) => ({ ...row, sheets: JSON.parse(row.sheets) as Sheet[] }));
  }

  async sizeOf(user: string, system: string): Promise<{ count: number; bytes: number }> {
    const rows = await this.db
      .selectFrom('saved')
      .select(({ fn }) => fn<number>('octet_length', ['sheets']).as('bytes'))
      .where('user_id', '=', user)
      .where('system', '=', system)
      .execute();
    return { count: rows.length, bytes: rows.reduce((sum, { bytes }) => sum + bytes, 0) };
  }

  async add(user: string, system: string, title: string, sheets: Sheet[]): Promise<void> {
    await this.db
      .insertInto('saved')
      .values({ id: newId(), user_id: user, system, title, sheets: JSON.stringify(sheets) })
      .execute();
  }

  async remove(user: string, id: string): Promise<void> {
    await this.db.deleteFrom('saved').where('user_id', '=', user).where('id', '=', id).execute();
  }
}

import { folded } from '@riposte/engine';
import type { Database } from '../database/schema.ts';

/** The key that 0.2.0 gave a name. It told apart some names that now fold alike. */
export const strictKey = (name: string) => name.normalize('NFKC').toLowerCase();

/** Gives each account its folded name as its key. One whose folded name is taken keeps its strict key. */
export async function foldAccountKeys(db: Database): Promise<void> {
  const accounts = await db
    .selectFrom('accounts')
    .innerJoin('users', 'users.id', 'user_id')
    .select(['user_id', 'name', 'name_key'])
    .orderBy('created_at')
    .execute();
  const taken = new Set(accounts.map(({ name_key }) => name_key));
  for (const { user_id, name } of accounts) {
    const name_key = folded(name);
    if (taken.has(name_key)) continue;
    taken.add(name_key);
    await db.updateTable('accounts').set({ name_key }).where('user_id', '=', user_id).execute();
  }
}

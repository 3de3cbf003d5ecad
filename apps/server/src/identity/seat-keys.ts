import type { Database } from '../database/schema.ts';
import { hashed, newSeatKey } from '../ids.ts';

/** Tells one key from the next, and cannot be turned back into either. */
const tagOf = (stored: string) => hashed(stored).slice(0, 4);

/**
 * A seat key does for a guest what a password does for an account: it signs another browser in as
 * the same person. Only its hash is stored, so nobody can be shown it again.
 */
export class SeatKeys {
  constructor(private readonly db: Database) {}

  /** The one before it stops working. */
  async issue(user: string) {
    const key = newSeatKey();
    await this.store(user, hashed(key));
    return { key, tag: tagOf(hashed(key)) };
  }

  drop(user: string): Promise<void> {
    return this.store(user, null);
  }

  async tagFor(user: string): Promise<string | undefined> {
    const row = await this.db
      .selectFrom('users')
      .select('seat_key')
      .where('id', '=', user)
      .executeTakeFirst();
    return row?.seat_key ? tagOf(row.seat_key) : undefined;
  }

  async holderOf(key: string) {
    const row = await this.db
      .selectFrom('users')
      .select('id')
      .where('seat_key', '=', hashed(key))
      .executeTakeFirst();
    return row && { user: row.id, tag: tagOf(hashed(key)) };
  }

  /** The seats of a campaign that a key or a password would bring back. */
  async seatsAt(campaign: string): Promise<Set<string>> {
    const rows = await this.db
      .selectFrom('members')
      .innerJoin('users', 'users.id', 'members.user_id')
      .leftJoin('accounts', 'accounts.user_id', 'users.id')
      .select('seat')
      .where('campaign_id', '=', campaign)
      .where((row) => row('seat_key', 'is not', null).or('accounts.name', 'is not', null))
      .execute();
    return new Set(rows.map(({ seat }) => seat));
  }

  private async store(user: string, seat_key: string | null): Promise<void> {
    await this.db.updateTable('users').set({ seat_key }).where('id', '=', user).execute();
  }
}

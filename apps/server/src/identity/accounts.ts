import type { Database } from '../storage/schema.ts';
import { hashPassword, passwordMatches } from './passwords.ts';

export const nameKey = (name: string) => name.normalize('NFKC').toLowerCase();

/** An account is a name and password put on a guest, who keeps all they had. */
export class Accounts {
  constructor(private readonly db: Database) {}

  async nameOf(user: string): Promise<string | undefined> {
    return (
      await this.db
        .selectFrom('accounts')
        .select('name')
        .where('user_id', '=', user)
        .executeTakeFirst()
    )?.name;
  }

  /** Resolves to false if the name is taken. */
  async open(user: string, name: string, password: string): Promise<boolean> {
    const account = {
      user_id: user,
      name,
      name_key: nameKey(name),
      password: await hashPassword(password),
    };
    return Boolean(
      await this.db
        .insertInto('accounts')
        .values(account)
        .onConflict((conflict) => conflict.doNothing())
        .returning('user_id')
        .executeTakeFirst(),
    );
  }

  async userWith(name: string, password: string): Promise<string | undefined> {
    const account = await this.db
      .selectFrom('accounts')
      .selectAll()
      .where('name_key', '=', nameKey(name))
      .executeTakeFirst();
    return account && (await passwordMatches(password, account.password))
      ? account.user_id
      : undefined;
  }

  async setPassword(user: string, password: string): Promise<void> {
    await this.db
      .updateTable('accounts')
      .set({ password: await hashPassword(password) })
      .where('user_id', '=', user)
      .execute();
  }

  /** The tables where a guest and an account have a seat each. The narrator's is the one to keep, or else the account's. */
  async twinSeats(user: string, guest: string) {
    const rows = await this.db
      .selectFrom('members as own')
      .innerJoin('members as guests', 'guests.campaign_id', 'own.campaign_id')
      .innerJoin('campaigns', 'campaigns.id', 'own.campaign_id')
      .where('own.user_id', '=', user)
      .where('guests.user_id', '=', guest)
      .whereRef('own.seat', '!=', 'guests.seat')
      .where('own.seated', '=', 1)
      .where('guests.seated', '=', 1)
      .select(['id', 'system', 'name', 'narrator_seat', 'own.seat as own', 'guests.seat as guests'])
      .execute();
    return rows.map(({ own, guests, narrator_seat, ...campaign }) => ({
      ...campaign,
      ...(guests === narrator_seat ? { from: own, to: guests } : { from: guests, to: own }),
    }));
  }

  /** Moves a guest's seats and saved foes to an account. Where both have a row, the one that is at the table stays. */
  async absorb(user: string, guest: string): Promise<void> {
    await this.db.transaction().execute(async (db) => {
      const rowsOf = (owner: string) =>
        db.selectFrom('members').selectAll().where('user_id', '=', owner).execute();
      const owned = new Map((await rowsOf(user)).map((row) => [row.campaign_id, row]));
      for (const row of await rowsOf(guest)) {
        const own = owned.get(row.campaign_id);
        const cameFirst = row.seat === own?.seat && Number(row.joined_at) < Number(own.joined_at);
        if (own && !cameFirst && own.seated >= row.seated) continue;
        const member = { ...row, user_id: user };
        await db
          .insertInto('members')
          .values(member)
          .onConflict((conflict) =>
            conflict.columns(['user_id', 'campaign_id']).doUpdateSet(member),
          )
          .execute();
      }
      await db.updateTable('saved').set({ user_id: user }).where('user_id', '=', guest).execute();
      await db.deleteFrom('users').where('id', '=', guest).execute();
    });
  }
}

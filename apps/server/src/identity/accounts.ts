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

  /** Moves a guest's seats and saved foes to an account. Where both have a seat, the narrator's wins, and otherwise the account's. */
  async absorb(user: string, guest: string): Promise<void> {
    await this.db.transaction().execute(async (db) => {
      const seats = await db
        .selectFrom('members')
        .innerJoin('campaigns', 'campaigns.id', 'members.campaign_id')
        .selectAll('members')
        .select('narrator_seat')
        .where('user_id', '=', guest)
        .execute();
      for (const { narrator_seat, ...member } of seats) {
        const { seat, seated, archived } = member;
        await db
          .insertInto('members')
          .values({ ...member, user_id: user })
          .onConflict((conflict) => {
            const replace = conflict
              .columns(['user_id', 'campaign_id'])
              .doUpdateSet({ seat, seated, archived });
            return seat === narrator_seat ? replace : replace.where('members.seated', '=', 0);
          })
          .execute();
      }
      await db.updateTable('saved').set({ user_id: user }).where('user_id', '=', guest).execute();
      await db.deleteFrom('users').where('id', '=', guest).execute();
    });
  }
}

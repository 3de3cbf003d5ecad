import { folded, type SeatId } from '@riposte/engine';
import { strictKey } from '../storage/account-keys.ts';
import type { CampaignRef } from '../storage/campaigns.ts';
import { ownsSeat } from '../storage/seat-owners.ts';
import type { Database } from '../database/schema.ts';
import { hashPassword, passwordMatches } from './passwords.ts';

/** Two seats at one table, of which signing in keeps `to`: one's own before a borrowed one, then the narrator's, then the account's. */
export interface DuplicateSeat extends CampaignRef {
  name: string;
  from: SeatId;
  to: SeatId;
  /** Neither is borrowed, so they are one person's. Otherwise `from` stays with whoever lent it. */
  isMerged: boolean;
}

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
      name_key: folded(name),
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

  /** Of two old accounts whose names fold alike, each answers to its own spelling. */
  async userWith(name: string, password: string): Promise<string | undefined> {
    const alike = await this.db
      .selectFrom('accounts')
      .selectAll()
      .where('name_key', 'in', [folded(name), strictKey(name)])
      .execute();
    const account = alike.find((one) => strictKey(one.name) === strictKey(name)) ?? alike[0];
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

  /** The tables where a guest and an account hold different seats. */
  async duplicateSeats(user: string, guest: string): Promise<DuplicateSeat[]> {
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
      .select([ownsSeat('own').as('accountOwns'), ownsSeat('guests').as('guestOwns')])
      .execute();
    return rows.map(({ own, guests, narrator_seat, accountOwns, guestOwns, ...campaign }) => {
      const keepsGuests = guestOwns === accountOwns ? guests === narrator_seat : Boolean(guestOwns);
      const [from, to] = keepsGuests ? [own, guests] : [guests, own];
      return { ...campaign, from, to, isMerged: Boolean(accountOwns && guestOwns) };
    });
  }

  /** Moves a guest's seats and saved foes to an account. Where both have a row, the one that is at the table stays. */
  async absorb(user: string, guest: string, duplicates: DuplicateSeat[]): Promise<void> {
    await this.db.transaction().execute(async (db) => {
      const rowsOf = (owner: string) =>
        db.selectFrom('members').selectAll().where('user_id', '=', owner).execute();
      const owned = new Map((await rowsOf(user)).map((row) => [row.campaign_id, row]));
      for (const row of await rowsOf(guest)) {
        const own = owned.get(row.campaign_id);
        const cameFirst = row.seat === own?.seat && Number(row.joined_at) < Number(own.joined_at);
        const kept = duplicates.find(({ id }) => id === row.campaign_id)?.to;
        if (kept ? kept !== row.seat : own && !cameFirst && own.seated >= row.seated) continue;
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

import type { Device } from '@riposte/protocol';
import { hashed } from '../ids.ts';
import type { Members } from '../storage/members.ts';
import type { Database } from '../database/schema.ts';
import type { SignIn } from './identity.ts';
import type { SeatKeys } from './seat-keys.ts';

/** A person's devices: those signed in as them, and those that share a seat of theirs through a link. */
export class Devices {
  constructor(
    private readonly db: Database,
    private readonly members: Members,
    private readonly seatKeys: SeatKeys,
  ) {}

  /** This one first, and then the most recently seen. */
  async list({ user, session }: SignIn): Promise<Device[]> {
    const sharers = await this.sharers(user);
    const others = [...new Set(sharers.map((sharer) => sharer.user))];
    const rows = await this.db
      .selectFrom('sessions')
      .select(['id', 'user_id', 'device', 'seen_at'])
      .where('user_id', 'in', [user, ...others])
      .where('expires_at', '>', Date.now())
      .orderBy('seen_at', 'desc')
      .execute();
    const about = (row?: (typeof rows)[number]) => ({
      name: row?.device ?? '',
      lastSeen: Number(row?.seen_at) || null,
      isThis: row?.id === session,
    });
    return [
      ...rows
        .filter((row) => row.user_id === user)
        .map((row) => ({ id: row.id, ...about(row), tables: null, cameFirst: false })),
      ...others.map((other) => ({
        id: hashed(other),
        ...about(rows.find((row) => row.user_id === other)),
        tables: sharers.filter((sharer) => sharer.user === other).map(({ name }) => name),
        cameFirst: sharers.some((sharer) => sharer.user === other && !sharer.cameLater),
      })),
    ].sort((a, b) => Number(b.isThis) - Number(a.isThis) || (b.lastSeen ?? 0) - (a.lastSeen ?? 0));
  }

  /** Resolves to the people whose sockets must be checked again. */
  async end(user: string, device: string): Promise<string[]> {
    const ended = await this.db
      .deleteFrom('sessions')
      .where('user_id', '=', user)
      .where('id', '=', device)
      .returning('id')
      .execute();
    // It may have seen the key, or made another to come back by.
    if (ended.length) await this.seatKeys.drop(user);
    const sharers = await this.sharers(user);
    return this.cutOff(
      user,
      sharers.filter((sharer) => hashed(sharer.user) === device),
    );
  }

  /** Ends those that came after this person. Whoever lent them a seat keeps it. */
  async endLinked(user: string): Promise<string[]> {
    const sharers = await this.sharers(user);
    return this.cutOff(
      user,
      sharers.filter(({ cameLater }) => cameLater),
    );
  }

  private async cutOff(user: string, sharers: { user: string; campaign: string }[]) {
    for (const sharer of sharers) await this.members.cutOff(sharer.campaign, sharer.user);
    // A device could have made itself a link to come back by.
    await this.members.dropLinksOf(user);
    return [user, ...sharers.map((sharer) => sharer.user)];
  }

  /** A linked device can end the guest whose phone was lost, but never an account that lent it a seat. */
  private async sharers(user: string) {
    const rows = await this.db
      .selectFrom('members as mine')
      .innerJoin('members as other', (join) =>
        join
          .onRef('other.campaign_id', '=', 'mine.campaign_id')
          .onRef('other.seat', '=', 'mine.seat'),
      )
      .innerJoin('campaigns', 'campaigns.id', 'mine.campaign_id')
      .leftJoin('accounts', 'accounts.user_id', 'other.user_id')
      .where('mine.user_id', '=', user)
      .where('mine.seated', '=', 1)
      .where('other.user_id', '!=', user)
      .select(['other.user_id as user', 'campaigns.id as campaign', 'campaigns.name'])
      .select([
        'accounts.user_id as account',
        'mine.joined_at as mine',
        'other.joined_at as theirs',
      ])
      .execute();
    return rows
      .map((row) => ({ ...row, cameLater: Number(row.theirs) > Number(row.mine) }))
      .filter(({ account, cameLater }) => cameLater || !account);
  }
}

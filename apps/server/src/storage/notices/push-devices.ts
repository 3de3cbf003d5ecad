import type { SeatId } from '@riposte/engine';
import type { PushSettings } from '@riposte/protocol';
import type { Selectable } from 'kysely';
import type { Database, Schema } from '../../database/schema.ts';

export interface PushDevice extends PushSettings {
  session: string;
  /** The public address that it came by, or nothing if it came by another. */
  home: string;
  /** It is told nothing from before this. */
  since: number;
}

export interface SeatedDevice extends PushDevice {
  seat: SeatId;
  isArchived: boolean;
}

export interface PushKeys {
  publicKey: string;
  privateKey: string;
}

function fromRow(row: Selectable<Schema['push_devices']>): PushDevice {
  const settings = JSON.parse(row.settings) as PushSettings;
  return { ...settings, session: row.session_id, home: row.home, since: Number(row.created_at) };
}

/** The devices with notifications on. Each hangs on its sign-in, and goes with it. */
export class PushDevices {
  constructor(private readonly db: Database) {}

  /** Of processes that make the first pair together, all end up with the same one. */
  async keys(make: () => PushKeys): Promise<PushKeys> {
    const stored = this.db
      .selectFrom('push_keys')
      .select(['public_key as publicKey', 'private_key as privateKey']);
    const known = await stored.executeTakeFirst();
    if (known) return known;
    const { publicKey, privateKey } = make();
    await this.db
      .insertInto('push_keys')
      .values({ id: 1, public_key: publicKey, private_key: privateKey })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return stored.executeTakeFirstOrThrow();
  }

  async of(session: string): Promise<PushDevice | undefined> {
    const row = await this.db
      .selectFrom('push_devices')
      .selectAll()
      .where('session_id', '=', session)
      .executeTakeFirst();
    return row && fromRow(row);
  }

  /** The latest first. */
  async at(campaign: string): Promise<SeatedDevice[]> {
    const rows = await this.db
      .selectFrom('members')
      .innerJoin('sessions', 'sessions.user_id', 'members.user_id')
      .innerJoin('push_devices', 'push_devices.session_id', 'sessions.id')
      .selectAll('push_devices')
      .select(['seat', 'archived'])
      .where('campaign_id', '=', campaign)
      .where('expires_at', '>', Date.now())
      .orderBy('push_devices.created_at', 'desc')
      .execute();
    return rows.map((row) => ({
      ...fromRow(row),
      seat: row.seat,
      isArchived: Boolean(row.archived),
    }));
  }

  async set(session_id: string, home: string, settings: PushSettings): Promise<void> {
    const { endpoint } = settings.subscription;
    const fields = { endpoint, home, settings: JSON.stringify(settings) };
    const now = Date.now();
    await this.db.transaction().execute(async (db) => {
      // A browser that has lost its cookie keeps its subscription, and may now be someone else's.
      await db
        .deleteFrom('push_devices')
        .where('endpoint', '=', endpoint)
        .where('session_id', '!=', session_id)
        .execute();
      // A phone that follows the table to a new address subscribes anew there, and must not be told twice.
      const alike = db
        .selectFrom('sessions as own')
        .innerJoin('sessions as other', 'other.user_id', 'own.user_id')
        .select('other.id')
        .where('own.id', '=', session_id)
        .whereRef('other.device', '=', 'own.device');
      if (home)
        await db
          .deleteFrom('push_devices')
          .where('home', 'not in', ['', home])
          .where('session_id', 'in', alike)
          .execute();
      await db
        .insertInto('push_devices')
        .values({ session_id, created_at: now, ...fields })
        .onConflict((conflict) => conflict.column('session_id').doUpdateSet(fields))
        .execute();
      // What waits for the old quiet hours to end need not.
      await db
        .updateTable('deliveries')
        .set({ free_at: 0, wake_at: now })
        .where('session_id', '=', session_id)
        .where('free_at', '>', now)
        .where('sending', '=', 0)
        .execute();
    });
  }

  /** With an `endpoint`, only if the device has not subscribed anew since. */
  async remove(session: string, endpoint?: string): Promise<void> {
    await this.db
      .deleteFrom('push_devices')
      .where('session_id', '=', session)
      .$if(endpoint !== undefined, (query) => query.where('endpoint', '=', endpoint ?? ''))
      .execute();
  }
}

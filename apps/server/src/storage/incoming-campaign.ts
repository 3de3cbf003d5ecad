import { known, refuse, type SeatId } from '@riposte/engine';
import { newSecret } from '../dice.ts';
import { newId, newToken } from '../ids.ts';
import type { Summary } from './summary.ts';
import { insertPacked, packed, type PackedCommits } from './packed-commits.ts';
import type { Picture } from './pictures.ts';
import type { SnapshotRow } from './snapshots.ts';
import type { Database } from '../database/schema.ts';

/** Longer than anything that comes between two writes, such as reading the largest file again. */
export const LEASE_MS = 30 * 60_000;

export interface Practice {
  seat: SeatId;
  endsAt: number;
}

/**
 * A campaign on its way into the database. Until it is finished it has no member and nobody has its
 * invite, and its `ends_at` is a lease that each write renews. So the sweep clears what a kill leaves.
 */
export class IncomingCampaign {
  readonly id = newId();
  private last?: { seq: number; at: number };
  private logBytes = 0;
  private pictureBytes = 0;

  constructor(private readonly db: Database) {}

  get hasBegun(): boolean {
    return this.last !== undefined;
  }

  /** As counted against its narrator's storage. */
  get bytes(): number {
    return this.logBytes + this.pictureBytes;
  }

  /** The first commits bring the campaign's row with them. */
  async addCommits(system: string, commits: PackedCommits): Promise<void> {
    await this.db.transaction().execute(async (db) => {
      await (this.hasBegun ? this.renew(db) : this.begin(db, system));
      await this.insert(db, commits);
    });
  }

  async addPicture(picture: Picture): Promise<void> {
    await this.db.transaction().execute(async (db) => {
      await this.renew(db);
      await db
        .insertInto('pictures')
        .values({ campaign_id: this.id, ...picture, created_at: Date.now() })
        .execute();
    });
    this.pictureBytes += picture.webp.length;
  }

  /** Seals its dice and seats its creator. */
  async finish(
    creator: string,
    { seats, ...summary }: Summary,
    { practice, snapshot }: { practice?: Practice; snapshot?: SnapshotRow },
  ): Promise<void> {
    const { secret, commit } = newSecret(known(this.last));
    await this.db.transaction().execute(async (db) => {
      await this.renew(db);
      await this.insert(db, packed([commit]));
      await db
        .updateTable('campaigns')
        .set({
          ...summary,
          dice_secret: secret,
          log_bytes: this.logBytes,
          measured_seq: commit.seq,
          ends_at: practice?.endsAt ?? null,
        })
        .where('id', '=', this.id)
        .execute();
      await db
        .insertInto('members')
        .values({
          campaign_id: this.id,
          user_id: creator,
          seat: practice?.seat ?? summary.narrator_seat,
          seated: 1,
          archived: 0,
        })
        .execute();
      if (snapshot)
        await db
          .insertInto('snapshots')
          .values({ campaign_id: this.id, ...snapshot })
          .execute();
    });
  }

  /** A lease that has run out stays so, since the sweep may have seen it. */
  private async renew(db: Database): Promise<void> {
    const row = await db
      .updateTable('campaigns')
      .set({ ends_at: Date.now() + LEASE_MS })
      .where('id', '=', this.id)
      .where('ends_at', '>', Date.now())
      .returning('id')
      .executeTakeFirst();
    if (!row) refuse('The server was held up for too long. Try again.', 'expired');
  }

  private async begin(db: Database, system: string): Promise<void> {
    await db
      .insertInto('campaigns')
      .values({
        id: this.id,
        system,
        invite: newToken(),
        screen: newToken(),
        dice_secret: '',
        name: '',
        narrator_seat: '',
        characters: '[]',
        created_at: Date.now(),
        ends_at: Date.now() + LEASE_MS,
      })
      .execute();
  }

  private async insert(db: Database, commits: PackedCommits): Promise<void> {
    await insertPacked(db, this.id, commits);
    this.last = commits.last;
    this.logBytes += commits.bytes;
  }
}

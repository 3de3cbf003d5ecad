import { sql, type RawBuilder } from 'kysely';
import { CoalescedJob } from '../coalesced-job.ts';
import { DatabaseDown } from '../database-down.ts';
import { FULL_FOR_MS, type Disk } from '../disk.ts';
import type { Database } from '../schema.ts';
import type { Pool } from './pool.ts';

/** What changes with another cluster, a recovery from archives or a standby, and a restored dump. */
const MARKS: RawBuilder<unknown>[] = [
  sql`(select system_identifier from pg_control_system())`,
  sql`left(pg_walfile_name(pg_current_wal_lsn()), 8)`,
  sql`(select oid from pg_database where datname = current_database())`,
  sql`'commits'::regclass::oid`,
];

/** Postgres tells a client neither how much room is left, nor whether its files were put back. */
export class PostgresDisk implements Disk {
  // Autovacuum would wait until a fifth of a table is dead, and still does if this fails.
  private readonly vacuuming = new CoalescedJob(async () => {
    await sql`vacuum (skip_locked) campaigns, commits, snapshots, story, pictures`
      .execute(this.db)
      .catch(() => {});
  });

  constructor(
    private readonly db: Database,
    private readonly pool: Pool,
  ) {}

  erase = async () => void this.vacuuming.ask();
  isLow = () => this.isFull();
  isFull = async () => Date.now() - this.pool.failedAt < FULL_FOR_MS;
  isBehind = async () => false;
  countWrites = async () => {};

  async place(): Promise<string> {
    const marks = [];
    for (const mark of MARKS) {
      try {
        const { rows } = await sql<{ mark: string }>`select ${mark}::text as mark`.execute(this.db);
        marks.push(rows[0]?.mark);
      } catch (error) {
        // Some hosted services keep these functions to themselves.
        if (error instanceof DatabaseDown) throw error;
      }
    }
    return marks.join(' ');
  }
}

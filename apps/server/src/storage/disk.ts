import { statfs } from 'node:fs/promises';
import { sql, SqliteAdapter } from 'kysely';
import type { Database } from './schema.ts';

/** The place where the data lies, as opposed to what it says. */
export interface Disk {
  /** Makes what was just deleted unreadable, and gives its space back. */
  erase(): Promise<void>;
  /** Whether what is left should be kept for the moves of tables that are already playing. */
  isLow(): Promise<boolean>;
}

const LOW_BYTES = 200 * 2 ** 20;

export function diskOf(db: Database): Disk {
  if (!(db.getExecutor().adapter instanceof SqliteAdapter))
    return { erase: async () => {}, isLow: async () => false };
  return {
    erase: async () => void (await sql`pragma wal_checkpoint(truncate)`.execute(db)),
    async isLow() {
      const { rows } = await sql<{ file: string }>`pragma database_list`.execute(db);
      const { bavail, bsize } = await statfs(rows[0]?.file ?? '.');
      return bavail * bsize < LOW_BYTES;
    },
  };
}

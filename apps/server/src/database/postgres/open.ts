import { Kysely, PostgresDialect } from 'kysely';
import { setDisk } from '../disk.ts';
import { migrate, refuseNewerCommits } from '../migrate.ts';
import type { Database, Schema } from '../schema.ts';
import { readAddress } from './address.ts';
import { PostgresDisk } from './disk.ts';
import { Pool } from './pool.ts';

export async function openPostgres(url: string): Promise<Database> {
  const pool = new Pool(readAddress(url));
  const db = new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) });
  setDisk(db, new PostgresDisk(db, pool));
  try {
    await migrate(db);
    await refuseNewerCommits(db);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

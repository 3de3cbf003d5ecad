import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, Migrator, PostgresDialect, sql, SqliteDialect } from 'kysely';
import type { Dialect, SqliteDatabase } from 'kysely';
import Sqlite from 'libsql';
import type { Settings } from '../settings.ts';
import { causeOf, StartupError } from '../startup-error.ts';
import { COMMIT_FORMAT } from './commit-log.ts';
import { migrations } from './migrations.ts';
import { postgresPool } from './postgres-pool.ts';
import type { Database, Schema } from './schema.ts';

export type StorageSettings = Pick<Settings, 'DATABASE_URL' | 'DATA_DIR'>;

function sqliteIn(folder: string): Dialect {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  accessSync(folder, constants.W_OK);
  const database = new Sqlite(join(folder, 'riposte.db'));
  database.exec(
    'PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON',
  );
  return new SqliteDialect({ database: database as SqliteDatabase });
}

function postgresAt(url: string): Dialect {
  return new PostgresDialect({ pool: postgresPool(url) });
}

/** Where the data is, in words that are safe to print: a database's address can hold a password. */
export function placeOf({ DATABASE_URL, DATA_DIR }: StorageSettings): string {
  if (!DATABASE_URL) return `the data folder ${DATA_DIR}`;
  const url = URL.parse(DATABASE_URL);
  return url ? `the database at ${url.host}${url.pathname}` : 'the database in DATABASE_URL';
}

export async function ping(db: Database): Promise<void> {
  await sql`select 1`.execute(db);
}

class NewerData extends Error {}

async function migrate(db: Database): Promise<void> {
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => migrations },
  }).migrateToLatest();
  if (error)
    throw /previously executed migration .* is missing/.test(causeOf(error))
      ? new NewerData()
      : error;
  const newer = db
    .selectFrom('commits')
    .select('format')
    .where('format', '>', sql.lit(COMMIT_FORMAT));
  if (await newer.limit(1).executeTakeFirst()) throw new NewerData();
}

export async function openDatabase(settings: StorageSettings): Promise<Database> {
  let db: Database | undefined;
  try {
    db = new Kysely<Schema>({
      dialect: settings.DATABASE_URL
        ? postgresAt(settings.DATABASE_URL)
        : sqliteIn(settings.DATA_DIR),
    });
    await migrate(db);
    return db;
  } catch (error) {
    await db?.destroy();
    if (error instanceof NewerData)
      throw new StartupError(
        `Cannot use ${placeOf(settings)}: it was written by a newer version of Riposte. Nothing was changed. Update Riposte to open it.`,
      );
    throw new StartupError(
      `Cannot use ${placeOf(settings)}: ${causeOf(error)}. Check ${settings.DATABASE_URL ? 'DATABASE_URL' : 'DATA_DIR'}.`,
    );
  }
}

import { accessSync, constants, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, sql } from 'kysely';
import { copyBeforeUpgrade } from '../../backup/copying.ts';
import { causeOf } from '../../startup-error.ts';
import { setDisk } from '../disk.ts';
import { migrate, NewerData, refuseNewerCommits } from '../migrate.ts';
import { migrations } from '../migrations.ts';
import { notify } from '../notices.ts';
import type { Database, Schema } from '../schema.ts';
import { sqliteDialect } from './dialect.ts';
import { SqliteDisk } from './disk.ts';
import { makeShrinkable } from './erasing.ts';
import { DATABASE_FILE, SqliteFile } from './file.ts';
import { loadSqlite } from './library.ts';

async function migrationsIn(db: Database): Promise<string[]> {
  const table = await sql`select 1 from sqlite_schema where name = 'kysely_migration'`.execute(db);
  if (!table.rows.length) return [];
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  return rows.map(({ name }) => name);
}

/** Writes nothing to a file that is up to date, so that one on a full disk can still be read. */
async function bringUpToDate(db: Database, file: SqliteFile, folder: string): Promise<void> {
  const done = await migrationsIn(db);
  if (done.some((name) => !(name in migrations))) throw new NewerData();
  if (done.length) await refuseNewerCommits(db);
  if (done.length < Object.keys(migrations).length) {
    if (done.length) await copyBeforeUpgrade(db, folder);
    await migrate(db);
  }
  await makeShrinkable(file).catch((error: unknown) =>
    notify(
      `${DATABASE_FILE} could not be rewritten, so it will not shrink until a later start: ${causeOf(error)}.`,
    ),
  );
}

export async function openSqlite(folder: string): Promise<Database> {
  const file = new SqliteFile(await loadSqlite(), join(folder, DATABASE_FILE));
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  accessSync(folder, constants.W_OK);
  // SQLite would let everyone read it, and gives its other files this one's permissions.
  if (!existsSync(file.path)) writeFileSync(file.path, '', { flag: 'a', mode: 0o600 });
  const db = new Kysely<Schema>({ dialect: sqliteDialect(file) });
  setDisk(db, new SqliteDisk(db, file));
  try {
    await bringUpToDate(db, file, folder);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

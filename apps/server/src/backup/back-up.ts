import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { sql, type Kysely } from 'kysely';
import type { Database, Schema } from '../database/schema.ts';
import { backupLines, KEYS, type Entry, type Row } from './backup-file.ts';

/** The database with its tables' shapes forgotten, since every one is copied alike. */
export type AnyTables = Kysely<Record<string, Record<string, unknown>>>;

const ROWS_PER_READ = 1000;
const PICTURES_PER_READ = 10;

/** The same from either database. Whoever held a dice secret could foretell the running server's rolls, and a picture's light copy is made again. */
function portable({ dice_secret, light, ...row }: Record<string, unknown>): Row {
  for (const [column, value] of Object.entries(row)) {
    if (column === 'webp') row[column] = Buffer.from(value as Uint8Array).toString('base64');
    // Postgres hands a bigint back as a string.
    if (/(^|_)(at|bytes)$/.test(column) && value !== null) row[column] = Number(value);
  }
  return row as Row;
}

async function* pagesOf(
  db: AnyTables,
  table: keyof Schema,
  key: string[],
): AsyncGenerator<Entry[]> {
  const columns = sql.join(key.map((column) => sql.ref(column)));
  const all = db
    .selectFrom(table)
    .selectAll()
    .orderBy(sql`${columns}`)
    .limit(table === 'pictures' ? PICTURES_PER_READ : ROWS_PER_READ);
  let rows = await all.execute();
  for (let last; (last = rows.at(-1));) {
    yield rows.map((row) => [table, portable(row)]);
    const after = sql.join(key.map((column) => last[column]));
    rows = await all.where(sql<boolean>`(${columns}) > (${after})`).execute();
  }
}

/** Writes the data as of one moment, while play goes on. Resolves to the number of campaigns. */
export async function backUp(database: Database, path: string): Promise<number> {
  const campaigns = new Set<unknown>();
  async function* entries(db: AnyTables): AsyncGenerator<Entry[]> {
    for (const [table, key] of Object.entries(KEYS)) {
      if (!key) continue;
      for await (const page of pagesOf(db, table as keyof Schema, key)) {
        // One with an end is a practice table, or is half imported or half deleted.
        if (table === 'campaigns')
          for (const [, { id, ends_at }] of page) if (ends_at === null) campaigns.add(id);
        yield page.filter(([, row]) => {
          const campaign = table === 'campaigns' ? row.id : row.campaign_id;
          return campaign === undefined || campaigns.has(campaign);
        });
      }
    }
  }

  // A file with the name that was asked for is always whole.
  const partial = `${path}.${process.pid}.partial`;
  try {
    await (database as unknown as AnyTables)
      .transaction()
      .setIsolationLevel('repeatable read')
      .setAccessMode('read only')
      .execute((db) =>
        pipeline(
          backupLines(entries(db)),
          createWriteStream(partial, { flags: 'wx', mode: 0o600, flush: true }),
        ),
      );
    await rename(partial, path);
    return campaigns.size;
  } finally {
    await rm(partial, { force: true });
  }
}

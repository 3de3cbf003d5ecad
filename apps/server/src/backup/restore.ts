import { known } from '@riposte/engine';
import { newSecret } from '../dice.ts';
import { foldAccountKeys } from '../storage/account-keys.ts';
import { ROWS_PER_WRITE, toRow } from '../storage/commit-log.ts';
import { orderUndatedHolders } from '../storage/seat-owners.ts';
import type { Database } from '../database/schema.ts';
import type { AnyTables } from './back-up.ts';
import { entriesIn } from './backup-file.ts';

/** Each campaign's last commit. */
export type Heads = Map<string, { seq: number; at: number }>;

/** Reads the whole file, so that a bad one is refused before any database is opened. */
export async function checkBackup(path: string): Promise<Heads> {
  const heads: Heads = new Map();
  for await (const [table, { campaign_id, seq, at }] of entriesIn(path))
    if (table === 'commits') heads.set(String(campaign_id), { seq: Number(seq), at: Number(at) });
  return heads;
}

/** Every campaign and account belongs to a user, but a campaign can outlive them all. */
export async function isEmpty(db: Database): Promise<boolean> {
  for (const table of ['users', 'campaigns'] as const)
    if (await db.selectFrom(table).select('id').limit(1).executeTakeFirst()) return false;
  return true;
}

/** All of it or none, and only ever by adding rows. A commit keeps its format, and is upgraded when read. */
export async function restoreInto(database: Database, path: string, heads: Heads): Promise<void> {
  // Keys that were published after the backup was made must never be used again.
  const secrets = new Map(
    [...heads].map(([id, head]) => [id, newSecret(head, { restored: true })]),
  );
  await (database as unknown as AnyTables).transaction().execute(async (db) => {
    let batch = { table: '', rows: [] as Record<string, unknown>[] };
    const write = () =>
      batch.rows.length && db.insertInto(batch.table).values(batch.rows).execute();
    async function add(table: string, row: Record<string, unknown>): Promise<void> {
      if (table !== batch.table || table === 'pictures' || batch.rows.length === ROWS_PER_WRITE) {
        await write();
        batch = { table, rows: [] };
      }
      batch.rows.push(row);
    }

    for await (const [table, row] of entriesIn(path)) {
      await add(table, {
        ...row,
        ...(table === 'campaigns' && { dice_secret: known(secrets.get(String(row.id))).secret }),
        ...(table === 'pictures' && { webp: Buffer.from(String(row.webp), 'base64') }),
      });
    }
    for (const [id, { commit }] of secrets) await add('commits', toRow(id, commit));
    await write();
    await orderUndatedHolders(db as unknown as Database);
    await foldAccountKeys(db as unknown as Database);
  });
}

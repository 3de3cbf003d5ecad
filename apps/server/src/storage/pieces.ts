// Work on a whole campaign, cut small enough to keep no other table waiting.
import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import pLimit from 'p-limit';
import { ROWS_PER_WRITE } from './commit-log.ts';
import type { Database } from '../database/schema.ts';

export const BYTES_PER_PIECE = 256 * 1024;

const oneAtATime = pLimit(1);

/** Lets the sockets in. However many jobs are under way, one goes on in each turn of the event loop. */
export const yieldToSockets = () => oneAtATime(() => setImmediate());

interface Sized<Key> {
  key: Key;
  bytes: number;
}

/** The last key of each piece. A row that is larger than a piece is one by itself. */
function endsOfPieces<Key>(rows: Sized<Key>[]): Key[] {
  let size = 0;
  return rows.flatMap(({ key, bytes }, index) => {
    size += bytes;
    if (size + (rows[index + 1]?.bytes ?? Infinity) <= BYTES_PER_PIECE) return [];
    size = 0;
    return [key];
  });
}

/**
 * Ranges of commits that cover a log as far as `last`, unless it is deleted meanwhile. A download
 * holds one for as long as its reader takes, so they are smaller than the pages of `CommitLog`,
 * which does not ask for sizes first because a table that catches up would wait for two queries.
 */
export async function* logPieces(db: Database, campaign: string, last: number) {
  for (let after = 0; after < last;) {
    // Neither database reads a value to tell its length.
    const { rows } = await sql<Sized<number>>`
      select seq as key, octet_length(body) as bytes from commits
      where campaign_id = ${campaign} and seq > ${after}
        and seq <= ${Math.min(last, after + ROWS_PER_WRITE)}
      order by seq`.execute(db);
    if (!rows.length) return;
    for (const upTo of endsOfPieces(rows)) {
      await yieldToSockets();
      yield { after, upTo };
      after = upTo;
    }
  }
}

const BULKY = [
  ['story', 'seq', 'text'],
  ['pictures', 'id', 'webp'],
  ['commits', 'seq', 'body'],
] as const;

/** Deletes a campaign's rows from the large tables. It starts at the end, so a log never has a gap. */
export async function deleteInPieces(db: Database, campaign: string): Promise<void> {
  for (const names of BULKY) {
    const [table, key, content] = names.map((name) => sql.ref(name));
    const ofCampaign = sql`from ${table} where campaign_id = ${campaign}`;
    const lastRows = sql<Sized<unknown>>`
      select ${key} as key, octet_length(${content}) as bytes ${ofCampaign}
      order by ${key} desc limit ${ROWS_PER_WRITE}`;
    for (let rows; ({ rows } = await lastRows.execute(db)), rows.length;) {
      for (const from of endsOfPieces(rows)) {
        await sql`delete ${ofCampaign} and ${key} >= ${from}`.execute(db);
        await yieldToSockets();
      }
    }
  }
}

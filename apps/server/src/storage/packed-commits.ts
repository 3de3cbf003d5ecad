// Many commits as one text. Passing each value by itself, between processes and to the database, costs several times as much.
import { known, refuse } from '@riposte/engine';
import { FORMAT } from '@riposte/engine/upgrades';
import { sql } from 'kysely';
import type { Database } from '../database/schema.ts';
import { bodyOf, ROWS_PER_WRITE, type StoredCommit } from './commit-log.ts';
import { BYTES_PER_PIECE } from './pieces.ts';

export interface PackedCommits {
  json: string;
  count: number;
  /** As they will be stored. */
  bytes: number;
  last: { seq: number; at: number };
}

export class CommitPacker {
  private entries: string[] = [];
  private bytes = 0;
  private last?: StoredCommit;

  get isEmpty(): boolean {
    return !this.entries.length;
  }

  get isFull(): boolean {
    return this.entries.length >= ROWS_PER_WRITE || this.bytes >= BYTES_PER_PIECE;
  }

  /** Returns its size. */
  add(commit: StoredCommit): number {
    const body = bodyOf(commit);
    const bytes = Buffer.byteLength(body);
    this.entries.push(`"${commit.seq}":${JSON.stringify([commit.id, commit.at, body])}`);
    this.bytes += bytes;
    this.last = commit;
    return bytes;
  }

  take(): PackedCommits {
    const { entries, bytes } = this;
    const { seq, at } = known(this.last);
    [this.entries, this.bytes] = [[], 0];
    return { json: `{${entries.join()}}`, count: entries.length, bytes, last: { seq, at } };
  }
}

export function packed(commits: StoredCommit[]): PackedCommits {
  const packer = new CommitPacker();
  for (const commit of commits) packer.add(commit);
  return packer.take();
}

export async function insertPacked(db: Database, campaign: string, commits: PackedCommits) {
  // The database finds a repeated command id, so that no list of them grows with the log.
  // Without a `where`, SQLite takes `on` for the start of a join.
  const { numAffectedRows } = await sql`
    insert into commits (campaign_id, seq, command_id, at, format, body)
    select ${campaign}, cast(key as integer), value ->> 0, cast(value ->> 1 as bigint),
      ${sql.lit(FORMAT)}, value ->> 2
    from json_each(json(cast(${commits.json} as text))) where true
    on conflict do nothing`.execute(db);
  if (Number(numAffectedRows) < commits.count)
    refuse('This campaign is damaged: two of its moves have the same id.', 'malformed');
}

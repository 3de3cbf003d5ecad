// Many commits of one campaign as one text.
import { known, refuse } from '@riposte/engine';
import { appendCommits } from '../database/appending.ts';
import type { Database } from '../database/schema.ts';
import { bodyOf, lineOf, ROWS_PER_WRITE, type StoredCommit } from './commit-log.ts';
import { BYTES_PER_PIECE } from './pieces.ts';

export interface PackedCommits {
  lines: string;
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
    this.entries.push(lineOf(commit, body));
    this.bytes += bytes;
    this.last = commit;
    return bytes;
  }

  take(): PackedCommits {
    const { entries, bytes } = this;
    const { seq, at } = known(this.last);
    [this.entries, this.bytes] = [[], 0];
    return { lines: entries.join('\n'), count: entries.length, bytes, last: { seq, at } };
  }
}

export function packed(commits: StoredCommit[]): PackedCommits {
  const packer = new CommitPacker();
  for (const commit of commits) packer.add(commit);
  return packer.take();
}

export async function insertPacked(db: Database, campaign: string, commits: PackedCommits) {
  // The database finds a repeated command id, so that no list of them grows with the log.
  const campaigns = Array(commits.count).fill(campaign).join('\n');
  if ((await appendCommits(db, { campaigns, commits: commits.lines })).length)
    refuse('This campaign is damaged: two of its moves have the same id.', 'malformed');
}

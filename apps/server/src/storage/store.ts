import { Campaigns } from './campaigns.ts';
import { CommitLog } from './commit-log.ts';
import type { Database } from './schema.ts';
import { Snapshots } from './snapshots.ts';

export function storeOn(db: Database) {
  return { db, campaigns: new Campaigns(db), log: new CommitLog(db), snapshots: new Snapshots(db) };
}

export type Store = ReturnType<typeof storeOn>;

import { messageIn, rewritten } from '@riposte/engine';
import { CoalescedJob } from '../database/coalesced-job.ts';
import { diskOf } from '../database/disk.ts';
import type { Database } from '../database/schema.ts';
import { toRow, type CommitLog, type StoredCommit } from './commit-log.ts';

/** Erasing reads the whole database, which is too much for every corrected typo. */
const ERASE_EVERY_MS = 60_000;

/** Stores edits and takings back, which also rewrite the commits that held the old words. */
export class MessageChanges {
  private readonly erasing = new CoalescedJob(() => diskOf(this.db).erase(), ERASE_EVERY_MS);

  constructor(
    private readonly db: Database,
    private readonly log: CommitLog,
  ) {}

  /** As `CommitLog.append`. The new commit's key decides between processes, so `message` cannot be out of date. */
  async append(campaign: string, commit: StoredCommit, message: StoredCommit): Promise<number> {
    const edited = messageIn(message)?.[1].edited;
    const holders = [message, ...(edited ? await this.log.at(campaign, [edited]) : [])];
    const row = toRow(campaign, commit);
    const isStored = await this.db.transaction().execute(async (db) => {
      const added = await db
        .insertInto('commits')
        .values(row)
        .onConflict((conflict) => conflict.doNothing())
        .returning('seq')
        .executeTakeFirst();
      if (!added) return false;
      for (const holder of holders) {
        const now = rewritten(holder, commit);
        if (now === holder) return true;
        const { format, body } = toRow(campaign, now);
        await db
          .updateTable('commits')
          .set({ format, body })
          .where('campaign_id', '=', campaign)
          .where('seq', '=', holder.seq)
          .execute();
      }
      await db
        .deleteFrom('story')
        .where('campaign_id', '=', campaign)
        .where('seq', '=', message.seq)
        .execute();
      return true;
    });
    if (!isStored) return 0;
    void this.erasing.ask();
    return Buffer.byteLength(row.body);
  }
}

import { statSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { causeOf } from '../startup-error.ts';
import { notify, RecurringFailure } from '../database/notices.ts';
import type { Database } from '../database/schema.ts';
import { freeBytesIn, LOW_BYTES } from '../database/sqlite/disk.ts';
import { DATABASE_FILE } from '../database/sqlite/file.ts';
import { copiesFolderIn, copiesIn, DAY_MS, HOUR_MS } from './copies.ts';
import { nameOf, surplusOf, type Copy } from './copies.ts';
import { checkFile, copyFile, originOf, removeCopy, removePartials } from './copying.ts';
import { headsIn } from './new-keys.ts';

const LOOK_EVERY_MS = 5 * 60_000;

/** Keeps rotating copies of a SQLite database in its data folder. */
export class CopyScheduler {
  private readonly stopping = new AbortController();
  private readonly failure = new RecurringFailure('Automatic copies are being made again.');
  private timer?: NodeJS.Timeout;
  private looking?: Promise<void>;
  private hasLooked = false;

  constructor(
    private readonly db: Database,
    private readonly folder: string,
    private readonly freeBytes = () => freeBytesIn(folder),
  ) {}

  private get source(): string {
    return join(this.folder, DATABASE_FILE);
  }

  start(): void {
    const look = () => (this.looking ??= this.look().finally(() => (this.looking = undefined)));
    this.timer = setInterval(look, LOOK_EVERY_MS).unref();
    void look();
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    this.stopping.abort();
    await this.looking;
  }

  /** Makes a copy if one is due, and only then lets older ones go. */
  async look(now = Date.now()): Promise<void> {
    try {
      await removePartials(this.folder);
      const origin = await originOf(this.db);
      const own = () => copiesIn(this.folder).filter((copy) => copy.origin === origin);
      const heads = await headsIn(this.db);
      if (!this.hasLooked && own().length < copiesIn(this.folder).length)
        notify(
          `${copiesFolderIn(this.folder)} holds copies of another database than this one. riposte rewind lists them, and they stay until you delete them.`,
        );
      this.hasLooked = true;
      const playedAt = heads.reduce((latest, { at }) => Math.max(latest, at), 0);
      if (heads.length && isDue(own(), playedAt, now)) await this.copy(own(), origin, now);
      const surplus = surplusOf(own(), now);
      // It must be empty because its campaigns were deleted, and not because they cannot be found.
      if (!heads.length && surplus.length) await checkFile(this.source, this.stopping.signal);
      for (const copy of surplus) await removeCopy(this.folder, copy);
      this.failure.end();
    } catch (error) {
      if (!this.stopping.signal.aborted)
        this.failure.start(
          `No automatic copy of ${DATABASE_FILE} can be made: ${causeOf(error)}. The older ones are kept.`,
        );
    }
  }

  private async copy(older: Copy[], origin: string, now: number): Promise<void> {
    const [{ source }, { signal }] = [this, this.stopping];
    await checkFile(source, signal);
    const needed = LOW_BYTES + (await this.size());
    // The oldest make way, but never the latest, and none if that would not be enough.
    const latest = older.findLast(({ occasion }) => !occasion) ?? older.at(-1);
    const spare = older.filter((copy) => copy !== latest);
    const sizes = spare.map(({ name }) => statSync(join(copiesFolderIn(this.folder), name)).size);
    if (sizes.reduce((sum, size) => sum + size, this.freeBytes()) < needed)
      throw new Error('the disk has too little room');
    for (const copy of spare) if (this.freeBytes() < needed) await removeCopy(this.folder, copy);
    await copyFile(source, join(copiesFolderIn(this.folder), nameOf({ at: now, origin })), signal);
  }

  private async size(): Promise<number> {
    const { rows } = await sql<{ bytes: number }>`
      select page_count * page_size as bytes from pragma_page_count, pragma_page_size`.execute(
      this.db,
    );
    return rows[0]?.bytes ?? 0;
  }
}

/** Hourly during play, and otherwise daily. Restarts make none, since only the copies' dates count. */
function isDue(copies: Copy[], playedAt: number, now: number): boolean {
  // One from the future was made under a wrong clock.
  const latest = copies.findLast(({ at, occasion }) => !occasion && at <= now)?.at ?? -Infinity;
  return now - latest >= (playedAt >= latest ? HOUR_MS : DAY_MS);
}

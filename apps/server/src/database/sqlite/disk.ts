import { statfsSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { causeOf } from '../../startup-error.ts';
import { CoalescedJob } from '../coalesced-job.ts';
import { FULL_FOR_MS, type Disk } from '../disk.ts';
import { factIn } from '../facts.ts';
import { RecurringFailure } from '../notices.ts';
import type { Database } from '../schema.ts';
import { eraseDeleted } from './erasing.ts';
import type { SqliteFile } from './file.ts';
import { writeCounter, isCountBackdated, placeOfFolder } from './write-count.ts';
import { WRITES_FACT, writesSeenIn } from './write-count.ts';

export const LOW_BYTES = 200 * 2 ** 20;
/** What the write-ahead log grows to before it is moved into the file. */
const FULL_BYTES = 4 * 2 ** 20;
const ERASE_PATIENCE_MS = 5000;
const ERASE_RETRY_MS = 2000;

export function freeBytesIn(folder: string): number {
  const { bavail, bsize, blocks } = statfsSync(folder);
  // Some network and virtual file systems report no size at all.
  return blocks ? bavail * bsize : Infinity;
}

export class SqliteDisk implements Disk {
  private readonly folder: string;
  private readonly erasing = new CoalescedJob(() => this.eraseOrRetry());
  private readonly failure = new RecurringFailure(
    'What was deleted has now been erased from the disk.',
  );

  constructor(
    private readonly db: Database,
    private readonly file: SqliteFile,
  ) {
    this.folder = dirname(file.path);
  }

  async erase(): Promise<void> {
    const done = new AbortController();
    await Promise.race([this.erasing.ask(), sleep(ERASE_PATIENCE_MS, undefined, done)]);
    done.abort();
  }

  isLow = async () => freeBytesIn(this.folder) < LOW_BYTES;

  isFull = async () =>
    Date.now() - this.file.failedAt < FULL_FOR_MS || freeBytesIn(this.folder) < FULL_BYTES;

  place = async () => placeOfFolder(this.folder);

  async isBehind(): Promise<boolean> {
    // Read first, since a server that is running here raises it last.
    const seen = writesSeenIn(this.folder);
    return seen > (await this.writesStored()) || isCountBackdated(this.folder);
  }

  async countWrites(): Promise<void> {
    const wasBehind = await this.isBehind();
    const sofar = Math.max(writesSeenIn(this.folder), await this.writesStored());
    this.file.observer = writeCounter(this.folder, sofar);
    if (wasBehind) await this.file.write(() => {});
  }

  private writesStored = async () => Number((await factIn(this.db, WRITES_FACT)) ?? 0);

  private async eraseOrRetry(): Promise<void> {
    const obstacle = await eraseDeleted(this.file).then(
      (isDone) => !isDone && 'another program is reading the database',
      causeOf,
    );
    if (this.file.isClosed) return;
    if (!obstacle) return this.failure.end();
    this.failure.start(`What was deleted cannot be erased from the disk yet: ${obstacle}.`);
    setTimeout(() => this.erasing.ask(), ERASE_RETRY_MS).unref();
  }
}

// libsql cannot reset a statement. One that meets a lock stays active, and SQLite then commits no
// later statement by itself, though each seems to succeed. So every write stands between BEGIN
// IMMEDIATE, which meets the lock in its stead, and a COMMIT that either commits or throws.
import { setTimeout as sleep } from 'node:timers/promises';
import { causeOf } from '../../startup-error.ts';
import { DatabaseDown } from '../database-down.ts';
import { notify, RecurringFailure } from '../notices.ts';
import { failedWith, valueOf, type Handle, type Sqlite } from './library.ts';

export const DATABASE_FILE = 'riposte.db';
/** Less than a phone waits for an answer, so that its player is told why there is none. */
const LOCK_PATIENCE_MS = 3000;
const LONGEST_PAUSE_MS = 50;
const LOCKED = `another program has locked ${DATABASE_FILE}`;

// SQLite's own wait for a lock would stop the event loop. Without fullfsync, macOS leaves a commit
// in the drive's cache. The usual 2 MB of pages would not hold the ends of 200 busy logs.
const SETTINGS = `
  pragma busy_timeout = 0; pragma synchronous = full; pragma fullfsync = on;
  pragma checkpoint_fullfsync = on; pragma foreign_keys = on; pragma secure_delete = on;
  pragma cache_size = -16000`;

/** Takes part in every write. */
export interface WriteObserver {
  /** Adds to it, just before it is committed. */
  sign(handle: Handle): void;
  committed(): void;
  close(): void;
}

export interface Transaction {
  run<Result>(work: (handle: Handle) => Result): Result;
  commit(): void;
  /** Does nothing once it has ended. */
  rollBack(): void;
}

/** The one connection to a SQLite file. Writes take turns, and reads go on while one waits for a lock. */
export class SqliteFile {
  /** Only the process that serves has one. */
  observer?: WriteObserver;
  /** When a write last failed for lack of room, or for a fault of the disk. */
  failedAt = -Infinity;
  isClosed = false;
  private handle?: Handle;
  private lastInLine: Promise<unknown> = Promise.resolve();
  /** Resolves when the open transaction ends. */
  private open?: Promise<void>;
  private readonly failure = new RecurringFailure('Moves can be saved again.');

  constructor(
    private readonly Sqlite: Sqlite,
    readonly path: string,
  ) {}

  /** For whatever needs no transaction, or cannot be in one. */
  read<Result>(work: (handle: Handle) => Result): Promise<Result> {
    return this.patiently(performance.now(), (handle) => {
      try {
        return work(handle);
      } catch (error) {
        // Only a new connection is rid of the statement.
        if (failedWith(error, 'BUSY')) this.disconnect();
        throw error;
      }
    });
  }

  async write<Result>(work: (handle: Handle) => Result): Promise<Result> {
    const transaction = await this.begin('immediate');
    try {
      const result = transaction.run(work);
      transaction.commit();
      return result;
    } finally {
      transaction.rollBack();
    }
  }

  begin(mode: 'immediate' | 'deferred'): Promise<Transaction> {
    const asked = performance.now();
    const begun = this.lastInLine.then(() =>
      this.patiently(asked, (handle) => {
        handle.exec(`begin ${mode}`);
        return this.transactionOn(handle, mode === 'immediate');
      }),
    );
    this.lastInLine = begun.catch((error: unknown) => this.noteFailure(error));
    return begun;
  }

  /** Moves the write-ahead log into the file and empties it. False if another connection needs it. */
  async checkpoint(patienceMs: number): Promise<boolean> {
    const attempt = (handle: Handle) => valueOf(handle, 'pragma wal_checkpoint(truncate)') === 0;
    for (const start = performance.now(); !(await this.read(attempt));) {
      if (performance.now() - start >= patienceMs) return false;
      await sleep(LONGEST_PAUSE_MS);
    }
    return true;
  }

  /** libsql really closes only once its statements are collected, so SQLite's own last checkpoint never runs. */
  async close(): Promise<void> {
    await this.lastInLine;
    if (this.isClosed) return;
    const isServing = Boolean(this.observer);
    const isWhole = await this.checkpoint(isServing ? LOCK_PATIENCE_MS : 0).catch(() => false);
    if (isServing && !isWhole)
      notify(
        `The latest moves are safe in ${DATABASE_FILE}-wal, but another program or a full disk kept them out of ${DATABASE_FILE}. Keep the two files together.`,
      );
    this.isClosed = true;
    this.observer?.close();
    this.disconnect();
  }

  private async patiently<Result>(asked: number, work: (handle: Handle) => Result) {
    for (let pause = 1; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      while (this.open) await this.open;
      try {
        return work((this.handle ??= this.connect()));
      } catch (error) {
        if (!failedWith(error, 'BUSY')) throw error;
        if (performance.now() - asked > LOCK_PATIENCE_MS) throw new DatabaseDown(LOCKED);
      }
      await sleep(pause);
    }
  }

  private transactionOn(handle: Handle, isWrite: boolean): Transaction {
    let [hasEnded, release] = [false, () => {}];
    this.open = new Promise((resolve) => (release = resolve));
    const end = () => {
      [hasEnded, this.open] = [true, undefined];
      release();
    };
    const run: Transaction['run'] = (work) => {
      // After some failures SQLite rolls back by itself, and what followed would be stored alone.
      if (hasEnded || !handle.inTransaction) throw new Error('The transaction has ended.');
      try {
        return work(handle);
      } catch (error) {
        throw this.noteFailure(error);
      }
    };
    return {
      run,
      commit: () => {
        const observer = isWrite ? this.observer : undefined;
        run(() => (observer?.sign(handle), handle.exec('commit')));
        end();
        observer?.committed();
        if (isWrite) this.failure.end();
      },
      rollBack: () => {
        if (hasEnded) return;
        try {
          if (handle.inTransaction) handle.exec('rollback');
        } catch {
          this.disconnect();
        }
        end();
      },
    };
  }

  /** Returns the error to pass on. */
  private noteFailure(error: unknown): unknown {
    if (failedWith(error, 'FULL', 'IOERR')) this.failedAt = Date.now();
    const failure = failedWith(error, 'FULL', 'IOERR', 'READONLY')
      ? new DatabaseDown(causeOf(error))
      : error;
    if (failure instanceof DatabaseDown && this.observer)
      this.failure.start(`Moves cannot be saved: ${failure.message}.`);
    return failure;
  }

  private connect(): Handle {
    if (this.isClosed) throw new DatabaseDown('the server is stopping');
    const handle = new this.Sqlite(this.path);
    try {
      handle.exec(SETTINGS);
      // It can be chosen for free only before the first table is made.
      if (valueOf(handle, 'pragma page_count') === 0)
        handle.exec('pragma auto_vacuum = incremental');
      handle.exec('pragma journal_mode = wal');
      return handle;
    } catch (error) {
      handle.close();
      throw error;
    }
  }

  private disconnect(): void {
    this.handle?.close();
    this.handle = undefined;
  }
}

// postgres.js's own pool does not survive a restart of Postgres: releasing a reserved connection that
// has closed puts it back in use, and the next query throws where nothing can catch it.
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import { causeOf } from '../../startup-error.ts';
import { DatabaseDown } from '../database-down.ts';
import { RecurringFailure } from '../notices.ts';
import type { Address } from './address.ts';
import { Backoff } from './backoff.ts';
import { Connection } from './connection.ts';

const CONNECTIONS = 10;
const DISK_FULL = '53100';

export class Pool implements PostgresPool {
  /** When a write last failed for lack of room. */
  failedAt = -Infinity;
  private readonly connections = Array.from<Connection | undefined>({ length: CONNECTIONS });
  private readonly free = [...this.connections.keys()];
  private readonly waiting: ((slot: number) => void)[] = [];
  private readonly ending = new AbortController();
  private readonly backoff = new Backoff();
  private readonly failure = new RecurringFailure('Postgres answers again.');
  private opening?: Promise<Connection>;
  private cause = '';

  constructor(private readonly address: Address) {}

  async connect(): Promise<PostgresPoolClient> {
    const slot =
      this.free.pop() ?? (await new Promise<number>((resolve) => this.waiting.push(resolve)));
    try {
      const last = this.connections[slot];
      const connection = last && !last.isLost ? last : (this.connections[slot] = await this.open());
      const query = (text: string, parameters: readonly unknown[]) =>
        this.query(connection, text, parameters);
      return { query, release: () => this.release(slot) } as unknown as PostgresPoolClient;
    } catch (error) {
      this.release(slot);
      throw error;
    }
  }

  async end(): Promise<void> {
    this.ending.abort();
    await Promise.all(this.connections.map((connection) => connection?.close()));
  }

  /** A slot that has a connection is used before one that would need a new one. */
  private release(slot: number): void {
    if (this.waiting.length) this.waiting.shift()?.(slot);
    else if (this.connections[slot]?.isLost === false) this.free.push(slot);
    else this.free.unshift(slot);
  }

  private async query(connection: Connection, text: string, parameters: readonly unknown[]) {
    try {
      const rows = await connection.query(text, parameters);
      // This is how Postgres ends a transaction in which anything failed, and it is no error.
      if (text === 'commit' && rows.command === 'ROLLBACK')
        throw new Error('The transaction has ended.');
      return { command: rows.command, rowCount: rows.count, rows: [...rows] };
    } catch (error) {
      if ((error as { code?: string }).code === DISK_FULL) this.failedAt = Date.now();
      throw error;
    }
  }

  /** One at a time, so that a failure is met once and not by every slot. */
  private async open(): Promise<Connection> {
    while (this.opening) await this.opening;
    if (!this.backoff.isDue) throw new DatabaseDown(this.cause);
    try {
      const connection = await (this.opening = Connection.open(this.address, this.ending.signal));
      this.backoff.succeeded();
      this.failure.end();
      return connection;
    } catch (error) {
      this.cause = causeOf(error);
      this.backoff.failed();
      // A failure at the very start stops the program, which says why.
      if (this.connections.some(Boolean) && !this.ending.signal.aborted)
        this.failure.start(`Postgres cannot be reached: ${this.cause}. Trying again until it can.`);
      throw error;
    } finally {
      this.opening = undefined;
    }
  }
}

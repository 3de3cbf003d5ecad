// postgres.js's own pool does not survive a restart of Postgres: releasing a reserved connection that
// has closed puts it back in use, and the next query throws where nothing can catch it.
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import postgres from 'postgres';
import { causeOf } from '../startup-error.ts';

const CONNECTIONS = 10;
const QUERY_DEADLINE_MS = 30_000;

/** A prepared statement saves a round trip. Postgres keeps each for good, so only small ones are. */
const isWorthPreparing = (text: string, { length }: readonly unknown[]) =>
  length <= 96 && text.startsWith('insert into "commits"');

export class DatabaseDown extends Error {}

/** One session with Postgres. It is never reopened, so a transaction cannot carry on in another. */
export class Connection {
  private readonly sql: postgres.Sql;
  private readonly failures = new Set<(error: Error) => void>();
  isLost = false;

  constructor(url: string, onnotify?: (channel: string, payload: string) => void) {
    const options = {
      max: 1,
      connect_timeout: 5,
      max_lifetime: null,
      fetch_types: false,
      onnotice() {},
      onnotify,
      onclose: () => void this.close('the connection closed'),
    };
    this.sql = postgres(url, options);
  }

  query(text: string, parameters: readonly unknown[] = []) {
    return new Promise<postgres.RowList<postgres.Row[]>>((resolve, reject) => {
      if (this.isLost) throw new DatabaseDown('the connection closed');
      const deadline = setTimeout(() => this.close('it does not answer'), QUERY_DEADLINE_MS);
      const fail = (error: Error) => (clearTimeout(deadline), reject(error));
      this.failures.add(fail);
      this.sql
        .unsafe(text, parameters as never[], { prepare: isWorthPreparing(text, parameters) })
        .then(resolve, (error: postgres.PostgresError) =>
          error.severity === 'ERROR' ? reject(error) : this.close(causeOf(error)),
        )
        .finally(() => (clearTimeout(deadline), this.failures.delete(fail)));
    });
  }

  async close(cause = 'the server is stopping'): Promise<void> {
    if (this.isLost) return;
    this.isLost = true;
    for (const fail of this.failures) fail(new DatabaseDown(cause));
    await this.sql.end({ timeout: 0 });
  }
}

export function postgresPool(url: string): PostgresPool {
  const connections = Array.from({ length: CONNECTIONS }, () => new Connection(url));
  const free = [...connections.keys()];
  const waiting: ((slot: number) => void)[] = [];
  let hasEnded = false;

  return {
    async connect() {
      const slot = free.pop() ?? (await new Promise<number>((resolve) => waiting.push(resolve)));
      if (connections[slot]?.isLost && !hasEnded) connections[slot] = new Connection(url);
      const connection = connections[slot] as Connection;
      return {
        async query(text: string, parameters: readonly unknown[]) {
          const rows = await connection.query(text, parameters);
          return { command: rows.command, rowCount: rows.count, rows: [...rows] };
        },
        release: () => (waiting.length ? waiting.shift()?.(slot) : free.push(slot)),
      } as unknown as PostgresPoolClient;
    },
    async end() {
      hasEnded = true;
      await Promise.all(connections.map((connection) => connection.close()));
    },
  };
}

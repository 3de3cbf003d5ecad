import type { Socket } from 'node:net';
import postgres from 'postgres';
import { causeOf } from '../../startup-error.ts';
import { DatabaseDown } from '../database-down.ts';
import type { Address, Host } from './address.ts';
import { dial } from './dial.ts';
import { passwordFor } from './password.ts';

const QUERY_DEADLINE_MS = 30_000;
const VACUUM_DEADLINE_MS = 3_600_000;

/**
 * A prepared statement saves a round trip. Postgres keeps each for good, so long lists are left out.
 * So are reads of the tables that one import can fill, since a plan for their old size would last.
 */
const isWorthPreparing = (text: string, { length }: readonly unknown[]) =>
  length > 0 && length <= 12 && !/(?<!into "?)\b(commits|story)\b/.test(text);

type OnNotify = (channel: string, payload: string) => void;

/** postgres.js starts with a greeting, and this socket has had one. */
function pastGreeting(socket: Socket): Socket {
  const { write } = socket;
  socket.write = (bytes: Buffer) => {
    socket.write = write;
    socket.resume();
    return socket.write(bytes.subarray(bytes.readUInt32BE()));
  };
  return socket;
}

/** One session with Postgres. It is never reopened, so a transaction cannot carry on in another. */
export class Connection {
  private readonly sql: postgres.Sql;
  private readonly failures = new Set<(error: Error) => void>();
  isLost = false;

  /** To the first of the address's hosts that will do. */
  static async open(address: Address, signal: AbortSignal, onnotify?: OnNotify) {
    const wanted = address.parameters.target_session_attrs;
    let cause = '';
    for (const host of address.hosts) {
      let connection: Connection | undefined;
      try {
        connection = new Connection(await dial(address, host, signal), address, host, onnotify);
        const [session] = await connection.query('show transaction_read_only');
        if (
          session?.transaction_read_only === 'on' &&
          ['read-write', 'primary'].includes(wanted ?? '')
        )
          throw new Error('it is read-only');
        signal.throwIfAborted();
        return connection;
      } catch (error) {
        await connection?.close();
        cause = causeOf(error);
      }
    }
    throw new DatabaseDown(cause);
  }

  private constructor(
    private readonly socket: Socket,
    address: Address,
    host: Host,
    onnotify?: OnNotify,
  ) {
    const sockets = [pastGreeting(socket)];
    const lost = () => this.close('the connection closed');
    const options = {
      max: 1,
      max_lifetime: null,
      fetch_types: false,
      ssl: false,
      host: 'dialled',
      user: address.parameters.user,
      pass: () => passwordFor(address, host),
      // Given the chance, it would open another at once and without end.
      socket: () => (socket.destroyed ? undefined : sockets.pop()) ?? Promise.reject(lost()),
      onnotice() {},
      onnotify,
      onclose: lost,
    };
    this.sql = postgres(options);
  }

  query(text: string, parameters: readonly unknown[] = []) {
    return new Promise<postgres.RowList<postgres.Row[]>>((resolve, reject) => {
      if (this.isLost) throw new DatabaseDown('the connection closed');
      const deadline = setTimeout(
        () => this.close('it does not answer'),
        text.startsWith('vacuum') ? VACUUM_DEADLINE_MS : QUERY_DEADLINE_MS,
      );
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
    this.socket.destroySoon();
  }
}

import type Libsql from 'libsql';
import { causeOf, StartupError } from '../../startup-error.ts';

export type Sqlite = typeof Libsql;
export type Handle = Libsql.Database;

/** Loaded only when needed, because some platforms have no binary and can still use Postgres. */
export async function loadSqlite(): Promise<Sqlite> {
  try {
    return (await import('libsql')).default;
  } catch (error) {
    const [cause] = causeOf(error).split('\n');
    throw new StartupError(
      `SQLite cannot be loaded on ${process.platform} ${process.arch} (${cause}). Set DATABASE_URL to use Postgres instead.`,
    );
  }
}

/** Whether SQLite failed with one of these codes, or a finer one such as `SQLITE_BUSY_RECOVERY`. */
export const failedWith = (error: unknown, ...codes: string[]) =>
  codes.some((code) => String((error as { code?: unknown }).code).startsWith(`SQLITE_${code}`));

const prepared = new WeakMap<Handle, Map<string, Libsql.Statement>>();

/** For the few statements that play runs all the time. Each is kept as long as its connection. */
export function keptStatement(handle: Handle, text: string): Libsql.Statement {
  const statements = prepared.get(handle) ?? new Map<string, Libsql.Statement>();
  const statement = statements.get(text) ?? handle.prepare(text);
  prepared.set(handle, statements.set(text, statement));
  return statement;
}

export const rowsOf = <Row>(handle: Handle, text: string, ...parameters: unknown[]) =>
  handle.prepare(text).all(parameters) as Row[];

/** The first column of the first row. */
export const valueOf = (handle: Handle, text: string): unknown =>
  Object.values(rowsOf<object>(handle, text)[0] ?? {})[0];

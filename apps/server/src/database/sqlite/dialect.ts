import { SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import type { CompiledQuery, DatabaseConnection, Dialect, Driver, QueryResult } from 'kysely';
import type { SqliteFile, Transaction } from './file.ts';
import { keptStatement, type Handle } from './library.ts';

const NEEDS_NO_TRANSACTION = /^\s*(select|pragma|explain)\b/i;

function resultOf<Row>(handle: Handle, { sql, parameters }: CompiledQuery): QueryResult<Row> {
  // Given lists of values, a statement runs once for each, and each gets a row of its changes.
  if (Array.isArray(parameters[0])) {
    const kept = keptStatement(handle, sql);
    return { rows: parameters.map((values) => kept.run(values) as Row) };
  }
  const statement = handle.prepare(sql);
  if (statement.reader) return { rows: statement.all(parameters) as Row[] };
  return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
}

/** What Kysely takes for a connection. They all share the file's one. */
class Session implements DatabaseConnection {
  transaction?: Transaction;

  constructor(private readonly file: SqliteFile) {}

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    const work = (handle: Handle) => resultOf<Row>(handle, query);
    if (this.transaction) return this.transaction.run(work);
    return NEEDS_NO_TRANSACTION.test(query.sql) ? this.file.read(work) : this.file.write(work);
  }

  streamQuery(): never {
    throw new Error('A stream would keep every other query waiting. Read in pages.');
  }
}

const driverOf = (file: SqliteFile): Driver => ({
  async init() {},
  acquireConnection: async () => new Session(file),
  async beginTransaction(session: Session, { accessMode }) {
    session.transaction = await file.begin(accessMode === 'read only' ? 'deferred' : 'immediate');
  },
  async commitTransaction(session: Session) {
    session.transaction?.commit();
    session.transaction = undefined;
  },
  async rollbackTransaction(session: Session) {
    session.transaction?.rollBack();
    session.transaction = undefined;
  },
  releaseConnection: async (session: Session) => session.transaction?.rollBack(),
  destroy: () => file.close(),
});

/** So that a migration which is cut short leaves nothing half done. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export const sqliteDialect = (file: SqliteFile): Dialect => ({
  createDriver: () => driverOf(file),
  createAdapter: () => new TransactionalAdapter(),
  createQueryCompiler: () => new SqliteQueryCompiler(),
  createIntrospector: (db) => new SqliteIntrospector(db),
});

import type { Database } from '../database/schema.ts';
import { yieldToSockets } from '../storage/pieces.ts';
import type { LiveTable } from './live-table.ts';
import { drop, turnAway, type TableSocket } from './room.ts';

/** Few enough that a read keeps no table waiting. */
const TABLES_PER_READ = 100;

/** Finds new commits, a replaced shared screen and a deleted campaign. */
export async function auditTables(db: Database, tables: LiveTable[]): Promise<void> {
  // Taken before the read, since a screen that arrives during it may hold a newer key.
  const screens = tables.map(({ room }) => room.sockets.filter(({ data }) => data.screen));
  const rows = await db
    .selectFrom('campaigns')
    .select(['id', 'screen'])
    .select((query) =>
      query
        .selectFrom('commits')
        .select(({ fn }) => fn.max('seq').as('seq'))
        .whereRef('campaign_id', '=', 'campaigns.id')
        .as('seq'),
    )
    .where(
      'id',
      'in',
      tables.map(({ id }) => id),
    )
    // One that is being deleted keeps its row until the end.
    .where((row) => row.or([row('ends_at', 'is', null), row('ends_at', '>', 0)]))
    .execute();
  const byId = new Map(rows.map((row) => [row.id, row]));
  for (const [index, table] of tables.entries()) {
    const row = byId.get(table.id);
    // Deleting again also removes any move that this process stored in the meantime.
    if (!row) await table.destroy();
    else table.follow(row.seq ?? 0);
    for (const socket of screens[index] ?? [])
      if (socket.data.screen !== row?.screen) turnAway(socket);
  }
}

/** Drops the sockets whose sign-in has ended, or no longer leads to their seat. */
async function auditSessions(db: Database, tables: LiveTable[]): Promise<void> {
  const sockets = tables.flatMap(({ room }) => room.sockets.filter(({ data }) => data.session));
  if (!sockets.length) return;
  const rows = await db
    .selectFrom('sessions')
    .innerJoin('members', 'members.user_id', 'sessions.user_id')
    .select(['id as session', 'campaign_id as campaign', 'seat'])
    .where(
      'id',
      'in',
      sockets.map(({ data }) => data.session ?? ''),
    )
    .execute();
  const keyOf = ({ session, campaign, seat }: TableSocket['data']) =>
    `${session} ${campaign} ${seat}`;
  const live = new Set(rows.map(keyOf));
  for (const socket of sockets) if (!live.has(keyOf(socket.data))) drop(socket);
}

/**
 * Asks the database what a lost signal would have said. Each round takes the tables that are in doubt
 * and the next few of the rest, so its cost does not grow with their number.
 */
export class Audit {
  private readonly due = new Set<LiveTable>();
  private rest: Iterator<LiveTable> = [].values();
  running?: Promise<void>;

  constructor(
    private readonly db: Database,
    private readonly tables: Map<string, LiveTable>,
    private readonly failed: (error: unknown) => void,
  ) {}

  /** For the next round. */
  doubt(table: LiveTable): void {
    if (!table.room.isEmpty) this.due.add(table);
  }

  doubtAll(): void {
    for (const table of this.tables.values()) this.doubt(table);
  }

  run(): void {
    for (let left = Math.min(TABLES_PER_READ, this.tables.size); left > 0;) {
      const next = this.rest.next();
      if (next.done) this.rest = this.tables.values();
      else {
        this.doubt(next.value);
        left--;
      }
    }
    this.running ??= this.readDue()
      .catch(this.failed)
      .finally(() => (this.running = undefined));
  }

  private async readDue(): Promise<void> {
    const due = [...this.due];
    for (let start = 0; start < due.length; start += TABLES_PER_READ) {
      const piece = due.slice(start, start + TABLES_PER_READ);
      for (const table of piece) this.due.delete(table);
      const occupied = piece.filter(({ room }) => !room.isEmpty);
      if (!occupied.length) continue;
      try {
        await auditTables(this.db, occupied);
        await auditSessions(this.db, occupied);
      } catch (error) {
        for (const table of occupied) this.doubt(table);
        throw error;
      }
      await yieldToSockets();
    }
  }
}

import type { Database } from '../database/schema.ts';
import type { LiveTable } from './live-table.ts';
import { drop, turnAway, type TableSocket } from './room.ts';

const IDS_PER_READ = 500;

function* inPieces<Item>(items: Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += IDS_PER_READ)
    yield items.slice(start, start + IDS_PER_READ);
}

/** Finds what a lost signal would have said: new commits, a replaced shared screen, a deleted campaign. */
export async function auditTables(db: Database, tables: LiveTable[]): Promise<void> {
  for (const piece of inPieces(tables)) {
    // Taken before the read, since a screen that arrives during it may hold a newer key.
    const screens = piece.map(({ room }) => room.sockets.filter(({ data }) => data.screen));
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
        piece.map(({ id }) => id),
      )
      // One that is being deleted keeps its row until the end.
      .where((row) => row.or([row('ends_at', 'is', null), row('ends_at', '>', 0)]))
      .execute();
    const byId = new Map(rows.map((row) => [row.id, row]));
    for (const [index, table] of piece.entries()) {
      const row = byId.get(table.id);
      // Deleting again also removes any move that this process stored in the meantime.
      if (!row) await table.destroy();
      else table.follow(row.seq ?? 0);
      for (const socket of screens[index] ?? [])
        if (socket.data.screen !== row?.screen) turnAway(socket);
    }
  }
}

/** Drops the sockets whose sign-in has ended, or no longer leads to their seat. */
export async function auditSessions(db: Database, sockets: TableSocket[]): Promise<void> {
  for (const piece of inPieces(sockets.filter(({ data }) => data.session))) {
    const rows = await db
      .selectFrom('sessions')
      .innerJoin('members', 'members.user_id', 'sessions.user_id')
      .select(['id as session', 'campaign_id as campaign', 'seat'])
      .where(
        'id',
        'in',
        piece.map(({ data }) => data.session ?? ''),
      )
      .execute();
    const keyOf = ({ session, campaign, seat }: TableSocket['data']) =>
      `${session} ${campaign} ${seat}`;
    const live = new Set(rows.map(keyOf));
    for (const socket of piece) if (!live.has(keyOf(socket.data))) drop(socket);
  }
}

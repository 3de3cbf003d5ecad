import type { Commit } from '@riposte/engine';
import type { Insertable, Selectable } from 'kysely';
import type { Database, Schema } from './schema.ts';

/** The shape of stored events. Raising it needs an upgrade in `fromRow`. */
export const COMMIT_FORMAT = 1;
const ROWS_PER_WRITE = 1000;

export interface StoredCommit extends Commit {
  /** The command's id. */
  id: string;
}

type Row = Insertable<Schema['commits']>;

export function toRow(campaign: string, { id, seq, ...body }: StoredCommit, at: number): Row {
  return {
    campaign_id: campaign,
    seq,
    command_id: id,
    at,
    format: COMMIT_FORMAT,
    body: JSON.stringify(body),
  };
}

function fromRow({ seq, command_id, format, body }: Selectable<Schema['commits']>): StoredCommit {
  if (format > COMMIT_FORMAT)
    throw new Error('This campaign was played on a newer version of Riposte.');
  return { id: command_id, seq, ...(JSON.parse(body) as Omit<Commit, 'seq'>) };
}

interface Waiting {
  row: Row;
  resolve(stored: boolean): void;
  reject(error: unknown): void;
}

const keyOf = (row: Pick<Row, 'campaign_id' | 'seq' | 'command_id'>) =>
  `${row.campaign_id} ${row.seq} ${row.command_id}`;

/** Every campaign's commits. Those that queue up during one write share the next. */
export class CommitLog {
  private readonly waiting: Waiting[] = [];
  private isWriting = false;

  constructor(private readonly db: Database) {}

  /** Resolves to false if that sequence number or command id is taken. After a rejection it may or may not be stored. */
  append(campaign: string, commit: StoredCommit, at: number): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ row: toRow(campaign, commit, at), resolve, reject });
      this.writeSoon();
    });
  }

  async after(campaign: string, seq: number, limit: number): Promise<StoredCommit[]> {
    const rows = await this.of(campaign)
      .selectAll()
      .where('seq', '>', seq)
      .orderBy('seq')
      .limit(limit)
      .execute();
    return rows.map(fromRow);
  }

  async seqOf(campaign: string, commandId: string): Promise<number | undefined> {
    return (
      await this.of(campaign).select('seq').where('command_id', '=', commandId).executeTakeFirst()
    )?.seq;
  }

  private of(campaign: string) {
    return this.db.selectFrom('commits').where('campaign_id', '=', campaign);
  }

  // Waiting for the end of this turn of the event loop lets every socket that is ready join the write.
  private writeSoon(): void {
    if (this.isWriting || !this.waiting.length) return;
    this.isWriting = true;
    setImmediate(async () => {
      await this.write(this.waiting.splice(0, ROWS_PER_WRITE));
      this.isWriting = false;
      this.writeSoon();
    });
  }

  private async write(batch: Waiting[]): Promise<void> {
    // Processes that take their locks in the same order cannot deadlock.
    const rows = batch
      .map(({ row }) => row)
      .sort((a, b) => (a.campaign_id < b.campaign_id ? -1 : Number(a.campaign_id > b.campaign_id)));
    try {
      const stored = await this.db
        .insertInto('commits')
        .values(rows)
        .onConflict((conflict) => conflict.doNothing())
        .returning(['campaign_id', 'seq', 'command_id'])
        .execute();
      const keys = new Set(stored.map(keyOf));
      for (const { row, resolve } of batch) resolve(keys.delete(keyOf(row)));
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
  }
}

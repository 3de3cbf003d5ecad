import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Commit } from '@riposte/engine';
import { FORMAT, upgradeCommit } from '@riposte/engine/upgrades';
import { sql, type Insertable, type Selectable } from 'kysely';
import { appendCommits } from '../database/appending.ts';
import type { Database, Schema } from '../database/schema.ts';
import type { ToJson } from './shared-json.ts';

export const ROWS_PER_WRITE = 500;
const ROWS_PER_READ = 500;
/** A write that takes this long is waiting for the disk, and Postgres can flush another along with it. */
const SLOW_WRITE_MS = 1;
const WRITES_AT_ONCE = 3;
/** A longer body is read by itself and ends its page, which thus holds at most 4 MB besides. */
const BODY_IF_SHORT = sql<string | null>`case when octet_length(body) <= 8192 then body end`;

export interface StoredCommit extends Commit {
  /** The command's id. */
  id: string;
  at: number;
}

type Row = Insertable<Schema['commits']>;
type ReadRow = Omit<Selectable<Schema['commits']>, 'campaign_id'>;

export const bodyOf = ({ events, undo }: Commit, toJson: ToJson = JSON.stringify) =>
  `{"events":${toJson(events)}${undo ? `,"undo":${toJson(undo)}` : ''}}`;

/** A commit's part of `CommitLines`. */
export const lineOf = ({ seq, id, at }: StoredCommit, body: string) =>
  `${seq}\t${id}\t${at}\t${FORMAT}\t${body}`;

export function toRow(campaign: string, commit: StoredCommit): Row {
  const { id, at, seq } = commit;
  return {
    campaign_id: campaign,
    seq,
    command_id: id,
    at,
    format: FORMAT,
    body: bodyOf(commit),
  };
}

function fromRow(system: string, { seq, command_id, at, format, body }: ReadRow): StoredCommit {
  if (format > FORMAT) throw new Error('This campaign was played on a newer version of Riposte.');
  const commit = {
    id: command_id,
    at: Number(at),
    seq,
    ...(JSON.parse(body) as Omit<Commit, 'seq'>),
  };
  return upgradeCommit(system, format, commit);
}

interface Waiting {
  campaign: string;
  commit: StoredCommit;
  body: string;
  resolve(bytes: number): void;
  reject(error: unknown): void;
}

/** Every campaign's commits. Those that queue up during one write share the next. */
export class CommitLog {
  private readonly waiting: Waiting[] = [];
  private writes = 0;
  private lastWriteAt = 0;

  constructor(private readonly db: Database) {}

  /** Resolves to the bytes stored, or 0 if that sequence number or command id is taken. After a rejection it may or may not be stored. */
  append(campaign: string, commit: StoredCommit, toJson?: ToJson): Promise<number> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ campaign, commit, body: bodyOf(commit, toJson), resolve, reject });
      this.writeSoon();
    });
  }

  /** The commits after one and up to another, in pieces small enough to keep no other table waiting. */
  async *pages(
    campaign: string,
    after: number,
    upTo = 2 ** 31 - 1,
  ): AsyncGenerator<StoredCommit[]> {
    for (let seq = after; ; seq += ROWS_PER_READ) {
      // A range and not a `limit`: on a log that it has no figures for, Postgres would sort all the rest each time.
      const rows = await this.of(campaign)
        .select(['seq', 'command_id', 'at', 'format', BODY_IF_SHORT.as('body')])
        .where('seq', '>', seq)
        .where('seq', '<=', Math.min(upTo, seq + ROWS_PER_READ))
        .orderBy('seq')
        .execute();
      const system = await this.systemFor(campaign, rows);
      if (system === undefined) return;
      let page: StoredCommit[] = [];
      for (const { body, ...row } of rows) {
        if (body !== null) page.push(fromRow(system, { ...row, body }));
        else {
          const [long] = await this.at(campaign, [row.seq]);
          // The campaign is being deleted.
          if (!long) return;
          yield [...page, long];
          page = [];
          await nextTurn();
        }
      }
      if (page.length) yield page;
      if (rows.length < ROWS_PER_READ || seq + ROWS_PER_READ >= upTo) return;
      // SQLite answers at once, so a loop of reads would never let the sockets in by itself.
      await nextTurn();
    }
  }

  async at(campaign: string, seqs: number[]): Promise<StoredCommit[]> {
    const rows = await this.of(campaign)
      .selectAll()
      .where('seq', 'in', [0, ...seqs])
      .orderBy('seq')
      .execute();
    const system = await this.systemFor(campaign, rows);
    return system === undefined ? [] : rows.map((row) => fromRow(system, row));
  }

  async seqOf(campaign: string, commandId: string): Promise<number | undefined> {
    return (
      await this.of(campaign).select('seq').where('command_id', '=', commandId).executeTakeFirst()
    )?.seq;
  }

  /** Only an upgrade needs it, so it is left empty for rows of today. Undefined once the campaign is deleted. */
  private async systemFor(
    campaign: string,
    rows: { format: number }[],
  ): Promise<string | undefined> {
    if (rows.every(({ format }) => format >= FORMAT)) return '';
    const row = await this.db
      .selectFrom('campaigns')
      .select('system')
      .where('id', '=', campaign)
      .executeTakeFirst();
    return row?.system;
  }

  private of(campaign: string) {
    return this.db.selectFrom('commits').where('campaign_id', '=', campaign);
  }

  private writeSoon(): void {
    if (!this.waiting.length || this.writes >= WRITES_AT_ONCE) return;
    if (this.writes && performance.now() - this.lastWriteAt < SLOW_WRITE_MS) return;
    [this.writes, this.lastWriteAt] = [this.writes + 1, Infinity];
    // Waiting for the end of this turn of the event loop lets every socket that is ready join the write.
    setImmediate(async () => {
      const written = this.write(this.waiting.splice(0, ROWS_PER_WRITE));
      this.lastWriteAt = performance.now();
      await written;
      this.writes--;
      this.writeSoon();
    });
  }

  private async write(batch: Waiting[]): Promise<void> {
    // Processes that take their locks in the same order cannot deadlock.
    batch.sort((a, b) => (a.campaign < b.campaign ? -1 : Number(a.campaign > b.campaign)));
    try {
      const taken = await appendCommits(this.db, {
        campaigns: batch.map(({ campaign }) => campaign).join('\n'),
        commits: batch.map(({ commit, body }) => lineOf(commit, body)).join('\n'),
      });
      for (const [place, { body, resolve }] of batch.entries())
        resolve(taken.includes(place) ? 0 : Buffer.byteLength(body));
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
  }
}

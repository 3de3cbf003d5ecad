// The one statement that every move waits for. Each database gets it in the form that it runs best.
import { CompiledQuery, PostgresAdapter } from 'kysely';
import type { Database } from './schema.ts';

/**
 * Rows of `commits` as two texts, with a line in each for every row. Passing each value by itself,
 * between processes and to Postgres, costs several times as much.
 */
export interface CommitLines {
  campaigns: string;
  /** Its seq, command id, time, format and body, between tabs. JSON holds no tab or line break. */
  commits: string;
}

const INSERT = 'insert into commits (campaign_id, seq, command_id, at, format, body)';

/** Its text is the same for any number of rows, so Postgres plans it once. */
const POSTGRES_APPEND = `
  with given as (
    select place, campaign, part[1]::integer as seq, part[2] as id, part[3]::bigint as at,
      part[4]::integer as format, part[5] as body
    from unnest(string_to_array($1, E'\\n'), string_to_array($2, E'\\n'))
      with ordinality as lines (campaign, line, place), string_to_array(line, E'\\t') as part
  ), stored as (
    ${INSERT} select campaign, seq, id, at, format, body from given
    on conflict do nothing returning campaign_id, seq, command_id
  )
  select (place - 1)::integer as place from given
  where (campaign, seq, id) not in (select * from stored)`;

const SQLITE_APPEND = `${INSERT} values (?, ?, ?, ?, ?, ?) on conflict do nothing`;

function valuesOf({ campaigns, commits }: CommitLines): unknown[][] {
  const ids = campaigns.split('\n');
  return commits.split('\n').map((line, place) => [ids[place], ...line.split('\t')]);
}

/** Resolves to the places of the rows that were left out, since their seq or command id is taken. */
export async function appendCommits(db: Database, lines: CommitLines): Promise<number[]> {
  if (db.getExecutor().adapter instanceof PostgresAdapter) {
    const query = CompiledQuery.raw(POSTGRES_APPEND, [lines.campaigns, lines.commits]);
    return (await db.executeQuery<{ place: number }>(query)).rows.map(({ place }) => place);
  }
  const query = CompiledQuery.raw(SQLITE_APPEND, valuesOf(lines));
  const { rows } = await db.executeQuery<{ changes: number }>(query);
  return rows.flatMap(({ changes }, place) => (changes ? [] : place));
}

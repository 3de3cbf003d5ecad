import type { Settings } from '../settings.ts';
import { causeOf, StartupError } from '../startup-error.ts';
import { NewerData } from './migrate.ts';
import { openPostgres } from './postgres/open.ts';
import type { Database } from './schema.ts';
import { failedWith } from './sqlite/library.ts';
import { openSqlite } from './sqlite/open.ts';

export type StorageSettings = Pick<Settings, 'DATABASE_URL' | 'DATA_DIR'>;

/** Where the data is, in words that are safe to print: a database's address can hold a password. */
export function placeOf({ DATABASE_URL, DATA_DIR }: StorageSettings): string {
  if (!DATABASE_URL) return `the data folder ${DATA_DIR}`;
  const url = URL.parse(DATABASE_URL);
  // With a slash left unescaped in a password, part of it would pass for the host or the path.
  return url?.host && !`${url.pathname}${url.search}${url.hash}`.includes('@')
    ? `the database at ${url.host}${url.pathname}`
    : 'the database in DATABASE_URL';
}

export async function openDatabase(settings: StorageSettings): Promise<Database> {
  const { DATABASE_URL, DATA_DIR } = settings;
  try {
    return await (DATABASE_URL ? openPostgres(DATABASE_URL) : openSqlite(DATA_DIR));
  } catch (error) {
    if (error instanceof StartupError) throw error;
    if (error instanceof NewerData)
      throw new StartupError(
        `Cannot use ${placeOf(settings)}: it was written by a newer version of Riposte. Nothing was changed. Update Riposte to open it.`,
      );
    const advice = failedWith(error, 'CORRUPT', 'NOTADB')
      ? 'To go back to an automatic copy, run riposte rewind'
      : `Check ${DATABASE_URL ? 'DATABASE_URL' : 'DATA_DIR'}`;
    throw new StartupError(`Cannot use ${placeOf(settings)}: ${causeOf(error)}. ${advice}.`);
  }
}

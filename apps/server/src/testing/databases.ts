import { describe, inject, onTestFinished } from 'vitest';
import { freshDatabase } from './postgres.ts';
import { scratchFolder } from './process.ts';
import { removeFolder } from './remove-folder.ts';

export type Storage = { DATA_DIR: string; DATABASE_URL?: string };

export function sqlite(): Storage {
  const DATA_DIR = scratchFolder();
  onTestFinished(() => removeFolder(DATA_DIR));
  return { DATA_DIR };
}

/** Runs a suite on both databases. `fresh` gives the settings for an empty one, which lasts for one test. */
export function onBothDatabases(
  title: string,
  suite: (fresh: () => Promise<Storage>) => void,
): void {
  const url = inject('postgresUrl') ?? '';
  describe(`${title} on SQLite`, () => suite(async () => sqlite()));
  describe.skipIf(!url)(`${title} on Postgres`, () =>
    suite(async () => {
      const database = await freshDatabase(url);
      onTestFinished(database.drop);
      return { ...sqlite(), DATABASE_URL: database.url };
    }),
  );
}

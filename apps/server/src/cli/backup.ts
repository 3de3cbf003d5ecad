import { existsSync } from 'node:fs';
import { backUp } from '../backup/back-up.ts';
import { settle } from '../backup/new-keys.ts';
import { checkBackup, isEmpty, restoreInto } from '../backup/restore.ts';
import { readSettings } from '../settings.ts';
import { StartupError } from '../startup-error.ts';
import { openDatabase, placeOf } from '../database/open.ts';
import type { Database } from '../database/schema.ts';
import { counted, failingOn, fileArgument } from './arguments.ts';
import { withProgress } from './progress.ts';

async function withDatabase(work: (db: Database, place: string) => Promise<void>): Promise<void> {
  const settings = readSettings(process.env);
  const db = await openDatabase(settings);
  await work(db, placeOf(settings)).finally(() => db.destroy());
}

export async function backup(args: string[]): Promise<void> {
  const path = fileArgument('backup', args);
  if (existsSync(path))
    throw new StartupError(`${path} already exists. Choose another name, or remove it first.`);
  await withDatabase(async (db, place) => {
    // An empty backup of the wrong place would look like a good one until it was needed.
    if (await isEmpty(db))
      throw new StartupError(
        `There is nothing to back up in ${place}. Use the server's DATA_DIR or DATABASE_URL.`,
      );
    const campaigns = await withProgress('Backing up', backUp(db, path)).catch(
      failingOn(path, 'No backup was made.'),
    );
    console.log(`Backed up ${counted(campaigns, 'campaign')} from ${place} to ${path}.`);
  });
}

export async function restore(args: string[]): Promise<void> {
  const path = fileArgument('restore', args);
  const unrestored = failingOn(path, 'Nothing was restored.');
  const heads = await withProgress('Checking', checkBackup(path)).catch(unrestored);
  await withDatabase(async (db, place) => {
    if (!(await isEmpty(db)))
      throw new StartupError(
        `There is already data in ${place}, and restore never overwrites. Point DATA_DIR at a new folder, or DATABASE_URL at an empty database.`,
      );
    await withProgress('Restoring', restoreInto(db, path, heads)).catch(unrestored);
    await settle(db);
    console.log(`Restored ${counted(heads.size, 'campaign')} into ${place}.`);
  });
}

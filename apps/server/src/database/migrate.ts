import { FORMAT } from '@riposte/engine/upgrades';
import { Migrator, sql } from 'kysely';
import { causeOf } from '../startup-error.ts';
import { migrations } from './migrations.ts';
import type { Database } from './schema.ts';

export class NewerData extends Error {}

export async function migrate(db: Database): Promise<void> {
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => migrations },
  }).migrateToLatest();
  if (error)
    throw /previously executed migration .* is missing/.test(causeOf(error))
      ? new NewerData()
      : error;
}

export async function refuseNewerCommits(db: Database): Promise<void> {
  const newer = db.selectFrom('commits').select('format').where('format', '>', sql.lit(FORMAT));
  if (await newer.limit(1).executeTakeFirst()) throw new NewerData();
}

import type { TestProject } from 'vitest/node';
import { startPostgres } from './postgres.ts';
import { reportSkipped } from './skipping.ts';

declare module 'vitest' {
  interface ProvidedContext {
    postgresUrl: string | undefined;
  }
}

/** The tests that crash a Postgres start their own. */
const UNFLUSHED = ['fsync=off', 'full_page_writes=off'];

export default async function setUp(project: TestProject) {
  const own = process.env.TEST_DATABASE_URL ? undefined : await startPostgres(UNFLUSHED);
  const url = own?.url ?? process.env.TEST_DATABASE_URL;
  if (!url)
    reportSkipped(
      'Postgres tests',
      'Install PostgreSQL (apt-get install postgresql, brew install postgresql) or set TEST_DATABASE_URL.',
    );
  project.provide('postgresUrl', url);
  return () => own?.remove();
}

import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Api } from '@riposte/protocol';
import { onTestFinished } from 'vitest';
import { FROZEN, thaw } from '../frozen/coverage.ts';
import { sqlite, type Storage } from './databases.ts';
import { Person } from './people.ts';
import { freePort, ServerProcess } from './process.ts';

/** The built program, for the length of one test. `said` is its log so far. */
export async function programOn(env: Record<string, string>) {
  const program = Object.assign(new ServerProcess(await freePort(), env), { said: '' });
  program.onOutput = (output) => (program.said += output);
  onTestFinished(() => program.kill());
  return program.start();
}

/** The same person, at another server. */
export const backAt = (home: string, { api, campaign }: Person) =>
  new Person(new Api(home, api.cookie), campaign).live();

/** A data folder as a release left it. */
export function folderOf(release: string): Storage {
  const storage = sqlite();
  const names = readdirSync(join(FROZEN, release)).map((file) => file.replace(/\.br$/, ''));
  for (const name of names.filter((name) => name.startsWith('riposte.db')))
    writeFileSync(join(storage.DATA_DIR, name), thaw(release, name));
  return storage;
}

import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { ServerProcess } from './process.ts';

const LIBSQL = createRequire(import.meta.url).resolve('libsql');
const HOLDER = `
  const handle = new (require(process.argv[1]))(process.argv[2]);
  handle.exec('pragma busy_timeout = 30000');
  handle.exec(process.argv[3]);
  console.log('held');
  process.stdin.resume().on('end', () => handle.close());`;

/** Leaves a transaction open in another process, as a database browser can. Resolves to a way to end it. */
export async function holdOpen(folder: string, statement = 'begin immediate') {
  const child = spawn(
    process.execPath,
    ['-e', HOLDER, LIBSQL, join(folder, 'riposte.db'), statement],
    {
      stdio: ['pipe', 'pipe', 'inherit'],
    },
  );
  const exited = once(child, 'exit');
  await Promise.race([
    once(child.stdout, 'data'),
    exited.then(() => Promise.reject(new Error('The database could not be held.'))),
  ]);
  return async () => void (child.stdin.end(), await exited);
}

const CHECKPOINT = `
  const handle = new (require(process.argv[1]))(process.argv[2]);
  handle.exec('pragma busy_timeout = 30000');
  console.log(JSON.stringify(handle.prepare('pragma wal_checkpoint(truncate)').get()));`;

/** Moves the log into the file, from another process. `busy` is 1 if some of it had to stay. */
export function checkpoint(folder: string): { busy: number } {
  const given = ['-e', CHECKPOINT, LIBSQL, join(folder, 'riposte.db')];
  return JSON.parse(execFileSync(process.execPath, given, { encoding: 'utf8' }));
}

export const canFillDisk = spawnSync('prlimit', ['--version']).status === 0;

/** No write past the start of any file succeeds for this process, until the result is called. It needs no root. */
export function fillDisk({ child }: ServerProcess, bytes = 4096): () => void {
  const limit = (size: number | string) =>
    void execFileSync('prlimit', [`--pid=${child?.pid}`, `--fsize=${size}:`]);
  limit(bytes);
  return () => limit('unlimited');
}

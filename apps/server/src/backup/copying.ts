import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdir, open, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { sql } from 'kysely';
import { workerScript } from '../built.ts';
import { causeOf, StartupError } from '../startup-error.ts';
import type { Database } from '../database/schema.ts';
import { DATABASE_FILE } from '../database/sqlite/file.ts';
import { copiesFolderIn, copiesIn, nameOf, type Copy } from './copies.ts';
import type { Task } from './copy-worker.ts';

const runWorker = (task: Task, paths: string[], signal?: AbortSignal) =>
  new Promise<void>((resolve, reject) =>
    execFile(
      process.execPath,
      [fileURLToPath(workerScript('copy')), task, ...paths],
      { signal, windowsHide: true },
      (error, _, stderr) =>
        error ? reject(new Error(stderr.trim().split('\n')[0] || 'it was cut short')) : resolve(),
    ),
  );

/** Rejects if the SQLite file is damaged. */
export const checkFile = (path: string, signal?: AbortSignal) => runWorker('check', [path], signal);

export const isInUse = (path: string) =>
  runWorker('lock', [path]).then(
    () => false,
    (error: unknown) => causeOf(error).includes('locked'),
  );

async function flush(path: string, mode: string): Promise<void> {
  const file = await open(path, mode);
  await file.sync().finally(() => file.close());
}

/** Whole under the name `target`, or not there at all. */
export async function copyFile(source: string, target: string, signal?: AbortSignal) {
  const partial = `${target}.${process.pid}.partial`;
  try {
    await mkdir(dirname(target), { recursive: true, mode: 0o700 });
    await writeFile(partial, '', { mode: 0o600 });
    await runWorker('copy', [source, partial], signal);
    await flush(partial, 'r+');
    await rename(partial, target);
    // Windows cannot flush a folder.
    await flush(dirname(target), 'r').catch(() => {});
  } finally {
    for (const path of [partial, `${partial}-journal`]) await rm(path, { force: true });
  }
}

/** What a killed server left. */
export async function removePartials(folder: string): Promise<void> {
  for (const place of [folder, copiesFolderIn(folder)])
    for (const name of await readdir(place).catch(() => []))
      if (/\.db(\.\d+\.partial)+(-journal)?$/.test(name))
        await rm(join(place, name), { force: true });
}

export async function removeCopy(folder: string, { name }: Copy): Promise<void> {
  for (const ending of ['-wal', '-shm', ''])
    await rm(join(copiesFolderIn(folder), name + ending), { force: true });
}

/** A database is known by the moment of its first migration, which every version has recorded. */
export async function originOf(db: Database): Promise<string> {
  const { rows } = await sql<{
    born: string;
  }>`select min(timestamp) as born from kysely_migration`.execute(db);
  return createHash('sha256').update(String(rows[0]?.born)).digest('hex').slice(0, 6);
}

export async function copyBeforeUpgrade(db: Database, folder: string): Promise<void> {
  const [source, occasion] = [join(folder, DATABASE_FILE), 'before-upgrade' as const];
  const origin = await originOf(db);
  const name = nameOf({ at: Date.now(), origin, occasion });
  try {
    await removePartials(folder);
    await checkFile(source);
    await copyFile(source, join(copiesFolderIn(folder), name));
  } catch (error) {
    const megabytes = Math.ceil((await stat(source)).size / 2 ** 20);
    throw new StartupError(
      `${source} must be copied before it is upgraded, which takes ${megabytes} MB, and could not be: ${causeOf(error)}. Nothing was changed.`,
    );
  }
  // An upgrade that fails at every start must not fill the disk.
  for (const copy of copiesIn(folder))
    if (copy.origin === origin && copy.occasion === occasion && copy.name !== name)
      await removeCopy(folder, copy);
}

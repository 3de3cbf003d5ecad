// The database counts its writes, and a file beside it repeats the count. A copy of the database
// alone then shows by its lower count. A copy of the whole folder shows by its files being new.
import { closeSync, existsSync, openSync, readFileSync, statSync } from 'node:fs';
import { writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import type { WriteObserver } from './file.ts';
import { keptStatement } from './library.ts';

export const WRITES_FACT = 'writes';
const SET_FACT = 'insert into facts values (?, ?) on conflict do update set value = excluded.value';
const DIGITS = 16;
/** The coarsest clock that a file system keeps. */
const TICK_MS = 2000;

const countIn = (folder: string) => join(folder, 'riposte.count');

/** No copying tool can give a file its old inode and time of change. */
export function placeOfFolder(folder: string): string {
  const path = join(folder, 'riposte.place');
  if (!existsSync(path))
    writeFileSync(path, 'By this file Riposte can tell its data folder from a copy.\n', {
      mode: 0o600,
      flush: true,
    });
  const { ino, ctimeNs } = statSync(path, { bigint: true });
  return `${ino} ${ctimeNs}`;
}

export function writesSeenIn(folder: string): number {
  const path = countIn(folder);
  return (existsSync(path) && Number(readFileSync(path, 'utf8'))) || 0;
}

/** A tool that puts back only the files that differ, as rsync does, sets their old dates. */
export function isCountBackdated(folder: string): boolean {
  const stats = statSync(countIn(folder), { throwIfNoEntry: false });
  return Boolean(stats && stats.ctimeMs - stats.mtimeMs > TICK_MS);
}

export function writeCounter(folder: string, sofar: number): WriteObserver {
  const path = countIn(folder);
  const descriptor = openSync(path, existsSync(path) ? 'r+' : 'w', 0o600);
  let count = sofar;
  return {
    sign: (handle) => keptStatement(handle, SET_FACT).run([WRITES_FACT, String(count + 1)]),
    committed() {
      try {
        // Never flushed: a power cut can only leave it too low, which raises no alarm.
        writeSync(descriptor, String(++count).padStart(DIGITS, '0'), 0);
      } catch {
        // The write itself is stored, and must be answered as such.
      }
    },
    close: () => closeSync(descriptor),
  };
}

// Works on a SQLite file from outside. It is a process and not a thread, because a thread cannot be
// stopped in the middle of a statement, and libsql lets go of a file only when its process ends.
import { constants, setPriority } from 'node:os';
import { causeOf } from '../startup-error.ts';
import { loadSqlite, valueOf, type Handle } from '../database/sqlite/library.ts';

const tasks = {
  check(handle: Handle) {
    if (valueOf(handle, 'pragma quick_check(1)') !== 'ok') throw new Error('the file is damaged');
  },
  copy: (handle: Handle, target?: string) => handle.prepare('vacuum into ?').run([target]),
  /** Fails while anyone else has it open. */
  lock: (handle: Handle) =>
    handle.exec(
      'pragma busy_timeout = 0; pragma locking_mode = exclusive; begin exclusive; commit',
    ),
};
export type Task = keyof typeof tasks;

const [task, source = '', target] = process.argv.slice(2);

try {
  setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
} catch {
  // It is lower already.
}

try {
  const handle = new (await loadSqlite())(source);
  handle.exec('pragma busy_timeout = 5000');
  tasks[task as Task](handle, target);
} catch (error) {
  console.error(causeOf(error));
  process.exitCode = 1;
}

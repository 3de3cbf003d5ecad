import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { StartupError } from '../startup-error.ts';
import { DATABASE_FILE } from '../database/sqlite/file.ts';
import { carryAccess } from './access.ts';
import { copiesFolderIn, nameOf, type Copy } from './copies.ts';
import { checkFile, copyFile, isInUse } from './copying.ts';

/** Puts a copy in the database's place. `aside` is the name under which the database was set aside. */
export async function rewindTo(folder: string, copy: Copy) {
  const [path, copies] = [join(folder, DATABASE_FILE), copiesFolderIn(folder)];
  if (existsSync(path) && (await isInUse(path)))
    throw new StartupError(`${path} is in use. Stop Riposte first`);
  const ready = `${path}.${process.pid}.partial`;
  await checkFile(join(copies, copy.name));
  await copyFile(join(copies, copy.name), ready);

  let at = Date.now();
  const asideAt = () => nameOf({ at, origin: copy.origin, occasion: 'before-rewind' });
  while (existsSync(join(copies, asideAt()))) at += 1000;
  const wasThere = existsSync(path);
  // Undoing a rewind gives back exactly what was there.
  const keepsAccess =
    wasThere && copy.occasion !== 'before-rewind' && (await carryAccess(path, ready));
  // Moved and not copied, since it may be damaged. Its log would ruin the file that takes its place.
  for (const ending of ['', '-wal'])
    if (existsSync(path + ending)) await rename(path + ending, join(copies, asideAt() + ending));
  await rm(`${path}-shm`, { force: true });
  await rename(ready, path);
  return { aside: wasThere ? asideAt() : undefined, keepsAccess };
}

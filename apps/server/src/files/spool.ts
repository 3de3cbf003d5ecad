import { access, constants, open, unlink, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { newToken } from '../ids.ts';

/** A private file with no name, so that it is gone once it is closed or the process is killed. */
export async function openSpool(dataFolder: string): Promise<FileHandle> {
  // The temporary folder may be held in memory, but a server on Postgres may have no other.
  const folder = await access(dataFolder, constants.W_OK).then(() => dataFolder, tmpdir);
  const path = join(folder, `riposte-${newToken()}.upload`);
  const file = await open(path, 'wx+', 0o600);
  try {
    await unlink(path);
    return file;
  } catch (error) {
    await file.close();
    throw error;
  }
}

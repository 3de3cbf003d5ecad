import { access, constants, open, unlink, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { refuse } from '@riposte/engine';
import { checkDisk } from '../campaigns/space.ts';
import { newToken } from '../ids.ts';
import type { Services } from '../services.ts';
import type { Ticket } from './copy-queue.ts';

const BYTES_BETWEEN_LOOKS_AT_THE_DISK = 8 * 2 ** 20;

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

/** Puts an upload on the disk, within its address's allowance, for as long as `work` takes. */
export function withUpload<Result>(
  { copies, settings, store }: Services,
  caller: Pick<Ticket, 'user' | 'address'>,
  content: AsyncIterable<Uint8Array | string>,
  work: (fd: number, ticket: Ticket) => Promise<Result>,
): Promise<Result> {
  return copies.withTicket(caller, async (ticket) => {
    const file = await openSpool(settings.DATA_DIR);
    try {
      let lookedAt = 0;
      for await (const chunk of content) {
        copies.book(ticket, Buffer.byteLength(chunk));
        await file.appendFile(chunk).catch((error: NodeJS.ErrnoException) => {
          // On Postgres nothing else watches this disk.
          if (error.code !== 'ENOSPC') throw error;
          refuse('The server has no room for a file of that size.', 'limit');
        });
        if (ticket.bytes - lookedAt < BYTES_BETWEEN_LOOKS_AT_THE_DISK) continue;
        lookedAt = ticket.bytes;
        await checkDisk(store);
      }
      return await work(file.fd, ticket);
    } finally {
      await file.close();
    }
  });
}

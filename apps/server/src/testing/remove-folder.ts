import { rm } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';

/** A killed server's child may still be writing a copy there, and `rm`'s own retries do not look for new files. */
export async function removeFolder(folder: string): Promise<void> {
  for (let tries = 50; ; tries--) {
    try {
      return await rm(folder, { recursive: true, force: true });
    } catch (error) {
      if (!tries) throw error;
      await setTimeout(100);
    }
  }
}

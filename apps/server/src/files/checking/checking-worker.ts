// Checks the file that is its standard input, and sends back what is to be stored.
import { readSync } from 'node:fs';
import { BYTES_PER_PIECE } from '../../storage/pieces.ts';
import { serveJob } from '../bounded.ts';
import { checked } from './checking.ts';
import type { CopyPart } from '../copy-parts.ts';
import { damaged } from '../reading.ts';
import { watchBuiltIns } from './values.ts';

const isUntouched = watchBuiltIns();

await serveJob<{ name?: string }, CopyPart>(async ({ name }, send) => {
  async function report(part?: CopyPart): Promise<void> {
    // Here it has harmed only this process. The same log must never be replayed at a table.
    if (!isUntouched()) damaged('a move in it makes no sense');
    await send(part);
  }

  async function* source(): AsyncGenerator<Buffer> {
    const buffer = Buffer.alloc(BYTES_PER_PIECE);
    for (let at = 0, length; (length = readSync(0, buffer, 0, BYTES_PER_PIECE, at)); at += length) {
      yield buffer.subarray(0, length);
      await report();
    }
  }

  for await (const part of checked(source, name)) await report(part);
});

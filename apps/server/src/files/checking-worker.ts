import { once } from 'node:events';
import { readSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { known, Refusal } from '@riposte/engine';
import { ROWS_PER_WRITE } from '../storage/commit-log.ts';
import { BYTES_PER_PIECE } from '../storage/pieces.ts';
import { checked, type Checked, type Destination } from './checking.ts';
import { damaged } from './reading.ts';
import { watchBuiltIns } from './values.ts';

const CHUNK_BYTES = 64 * 1024;

export interface Job extends Destination {
  fd: number;
}

/** The worker goes on when it is answered, so it is never far ahead of the database. */
export type Batch = Checked[] | { refusal: Refusal };

const [port, job] = [known(parentPort), workerData as Job];
let [batch, bytesRead]: [Checked[], number] = [[], 0];

const isUntouched = watchBuiltIns();

async function send(): Promise<void> {
  // Here it has harmed only this worker. The same log must never be replayed at a table.
  if (!isUntouched()) damaged('a move in it makes no sense');
  port.postMessage(batch satisfies Batch);
  [batch, bytesRead] = [[], 0];
  await once(port, 'message');
}

// Not a read stream, which would close the file when a refusal ends it early.
async function* source(): AsyncGenerator<Buffer> {
  const buffer = Buffer.alloc(CHUNK_BYTES);
  for (let at = 0, length; (length = readSync(job.fd, buffer, 0, CHUNK_BYTES, at)); at += length) {
    yield buffer.subarray(0, length);
    // Even an empty batch says that the check is getting on.
    if ((bytesRead += length) >= BYTES_PER_PIECE) await send();
  }
}

try {
  for await (const item of checked(source, job))
    if (batch.push(item) >= ROWS_PER_WRITE || item.kind === 'end') await send();
} catch (thrown) {
  if (!(thrown instanceof Refusal)) throw thrown;
  port.postMessage({ refusal: thrown } satisfies Batch);
}

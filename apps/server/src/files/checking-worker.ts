// Checks the file that is its standard input, and sends back what is to be stored.
import { once } from 'node:events';
import { readSync } from 'node:fs';
import { Refusal } from '@riposte/engine';
import { ROWS_PER_WRITE } from '../storage/commit-log.ts';
import { BYTES_PER_PIECE } from '../storage/pieces.ts';
import { checked, type Checked, type Destination } from './checking.ts';
import { damaged } from './reading.ts';
import { watchBuiltIns } from './values.ts';

export type Batch = Checked[] | { refusal: Refusal } | { failure: unknown };

const isUntouched = watchBuiltIns();
let batch: Checked[] = [];

let answered: Promise<unknown> | undefined;

/** It waits for the answer to the last one, so it is never far ahead of the database. */
async function send(message: Batch): Promise<void> {
  await answered;
  answered = once(process, 'message');
  await new Promise((resolve) => process.send?.(message, undefined, undefined, resolve));
}

async function sendBatch(): Promise<void> {
  // Here it has harmed only this process. The same log must never be replayed at a table.
  if (!isUntouched()) damaged('a move in it makes no sense');
  await send(batch);
  batch = [];
}

async function* source(): AsyncGenerator<Buffer> {
  const buffer = Buffer.alloc(BYTES_PER_PIECE);
  for (let at = 0, length; (length = readSync(0, buffer, 0, BYTES_PER_PIECE, at)); at += length) {
    yield buffer.subarray(0, length);
    // Even an empty batch says that the check is getting on.
    await sendBatch();
  }
}

try {
  const [destination] = (await once(process, 'message')) as [Destination];
  for await (const item of checked(source, destination))
    if (batch.push(item) >= ROWS_PER_WRITE || item.kind === 'end') await sendBatch();
} catch (thrown) {
  await send(thrown instanceof Refusal ? { refusal: thrown } : { failure: thrown });
}

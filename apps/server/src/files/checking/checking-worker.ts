// Checks the file that is its standard input, and sends back what is to be stored.
import { once } from 'node:events';
import { readSync } from 'node:fs';
import { Refusal } from '@riposte/engine';
import { BYTES_PER_PIECE } from '../../storage/pieces.ts';
import { checked } from './checking.ts';
import type { CopyPart } from '../copy-parts.ts';
import { damaged } from '../reading.ts';
import { watchBuiltIns } from './values.ts';

/** One with no part says that the check is getting on. */
export type Report = { part?: CopyPart } | { refusal: Refusal } | { failure: unknown };

const isUntouched = watchBuiltIns();
let answered: Promise<unknown> | undefined;

/** It waits for the answer to the last one, so it is never far ahead of the database. */
async function send(message: Report): Promise<void> {
  await answered;
  answered = once(process, 'message');
  await new Promise((resolve) => process.send?.(message, undefined, undefined, resolve));
}

async function report(part?: CopyPart): Promise<void> {
  // Here it has harmed only this process. The same log must never be replayed at a table.
  if (!isUntouched()) damaged('a move in it makes no sense');
  await send({ part });
}

async function* source(): AsyncGenerator<Buffer> {
  const buffer = Buffer.alloc(BYTES_PER_PIECE);
  for (let at = 0, length; (length = readSync(0, buffer, 0, BYTES_PER_PIECE, at)); at += length) {
    yield buffer.subarray(0, length);
    await report();
  }
}

try {
  const [{ name }] = (await once(process, 'message')) as [{ name?: string }];
  for await (const part of checked(source, name)) await report(part);
} catch (thrown) {
  await send(thrown instanceof Refusal ? { refusal: thrown } : { failure: thrown });
}

// A busy process is quicker when it does one kind of work for many tables before the next kind,
// since the code stays in the processor's cache. A quiet one waits for nothing.
import type { Socket } from 'node:net';
import { setImmediate } from 'node:timers/promises';

let reading: Promise<unknown> | undefined;

/** Resolves once every socket that has something to say has been read. */
export const afterReading = () => (reading ??= setImmediate().then(() => (reading = undefined)));

const held: Socket[] = [];

function release(): void {
  for (const socket of held.splice(0)) socket.uncork();
}

/** Keeps what is written to a socket until all the moves that were stored together have been encoded. */
export function holdWrites(socket: Socket): void {
  socket.cork();
  if (held.push(socket) === 1) process.nextTick(release);
}

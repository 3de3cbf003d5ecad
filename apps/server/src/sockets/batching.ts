// A busy process is quicker when it does one kind of work for many tables before the next kind,
// since the code stays in the processor's cache. A quiet one waits for nothing.
import { EventEmitter } from 'node:events';
import type { Socket as Line } from 'node:net';

const { emit } = EventEmitter.prototype;
const unread: [line: Line, chunk: unknown][] = [];

function readAll(): void {
  for (const [line, chunk] of unread.splice(0)) emit.call(line, 'data', chunk);
}

function emitInBatches(this: Line, event: string | symbol, ...args: unknown[]): boolean {
  // What was said before leaving still counts.
  if (event === 'end' || event === 'close') readAll();
  if (event !== 'data') return emit.call(this, event, ...args);
  if (unread.push([this, args[0]]) === 1) setImmediate(readAll);
  return true;
}

/** Holds a WebSocket's bytes back until every socket that is ready has been read. */
export function readInBatches(line: Line): void {
  line.emit = emitInBatches;
}

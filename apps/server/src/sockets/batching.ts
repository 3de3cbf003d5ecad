// A busy process is quicker when it does one kind of work for many tables before the next kind,
// since the code stays in the processor's cache. A quiet one waits for nothing.
import { setImmediate } from 'node:timers/promises';

let reading: Promise<unknown> | undefined;

/** Resolves once every socket that has something to say has been read. */
export const afterReading = () => (reading ??= setImmediate().then(() => (reading = undefined)));

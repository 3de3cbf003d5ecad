import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import { refuse } from '@riposte/engine';
import { workerScript } from '../built.ts';
import type { Batch, Job } from './checking-worker.ts';
import type { Checked } from './checking.ts';
import { COPY_LIMITS } from './limits.ts';

/** Checks a file in a worker thread, whose memory and time are bounded, so that other tables play on. */
export async function* checkedAside(job: Job): AsyncGenerator<Checked[]> {
  const worker = new Worker(workerScript('checking'), {
    workerData: job,
    resourceLimits: { maxOldGenerationSizeMb: COPY_LIMITS.workerHeapBytes / 2 ** 20 },
  });
  const stall = new AbortController();
  const watch = () => setTimeout(() => stall.abort(), COPY_LIMITS.copyStalledMs);
  let watchdog = watch();
  try {
    for await (const [batch] of on(worker, 'message', { signal: stall.signal }) as AsyncIterable<
      [Batch]
    >) {
      clearTimeout(watchdog);
      if ('refusal' in batch) refuse(batch.refusal.message, batch.refusal.code);
      worker.postMessage('next');
      yield batch;
      if (batch.at(-1)?.kind === 'end') return;
      watchdog = watch();
    }
  } catch (thrown) {
    const isOutOfMemory = (thrown as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY';
    if (!isOutOfMemory && !stall.signal.aborted) throw thrown;
    refuse(
      `This file takes more ${isOutOfMemory ? 'memory' : 'time'} to read than any campaign does.`,
      'limit',
    );
  } finally {
    clearTimeout(watchdog);
    // With no listener left, a late error would end the process.
    await worker.on('error', () => {}).terminate();
  }
}

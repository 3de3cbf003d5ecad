import { fork } from 'node:child_process';
import { on } from 'node:events';
import { refuse } from '@riposte/engine';
import { workerScript } from '../../built.ts';
import type { Report } from './checking-worker.ts';
import type { CopyPart } from '../copy-parts.ts';
import { COPY_LIMITS } from '../limits.ts';

const takesMore = (what: string) =>
  refuse(`This file takes more ${what} to read than any campaign does.`, 'limit');

/**
 * Checks a file with bounded memory and time, while other tables play on. It takes a process: a
 * thread that asks for much at once at the end of its heap takes the whole server with it.
 */
export async function* checkedInWorker(fd: number, name?: string): AsyncGenerator<CopyPart> {
  const worker = fork(workerScript('checking'), {
    execArgv: [
      `--max-old-space-size=${COPY_LIMITS.workerHeapBytes / 2 ** 20}`,
      // A replay makes much that is dropped at once.
      '--max-semi-space-size=32',
    ],
    serialization: 'advanced',
    stdio: [fd, 'ignore', 'ignore', 'ipc'],
  });
  // A failed write to it shows as its end.
  const send = (message: object) => worker.send(message, () => {});
  let isStalled = false;
  const watch = () =>
    setTimeout(() => (isStalled = worker.kill('SIGKILL')), COPY_LIMITS.copyStalledMs);
  let watchdog = watch();
  try {
    const reports = on(worker, 'message', { close: ['close'] }) as AsyncIterable<[Report]>;
    send({ name });
    for await (const [report] of reports) {
      clearTimeout(watchdog);
      if ('refusal' in report) refuse(report.refusal.message, report.refusal.code);
      if ('failure' in report) throw report.failure;
      send({});
      if (report.part) yield report.part;
      if (report.part?.kind === 'end') return;
      watchdog = watch();
    }
    if (isStalled) takesMore('time');
    if (worker.signalCode === 'SIGABRT' || worker.exitCode === 134) takesMore('memory');
    throw new Error(`The check of a file ended with ${worker.signalCode ?? worker.exitCode}.`);
  } finally {
    clearTimeout(watchdog);
    worker.kill('SIGKILL');
  }
}

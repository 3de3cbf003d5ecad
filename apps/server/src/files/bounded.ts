// Work on a stranger's file, with bounded memory and time, while other tables play on. It takes a
// process: a thread that asks for much at once at the end of its heap takes the whole server with it.
import { fork } from 'node:child_process';
import { on, once } from 'node:events';
import { Refusal, refuse } from '@riposte/engine';
import { workerScript } from '../built.ts';
import { COPY_LIMITS } from './limits.ts';

/** One with no part says that the work is getting on. */
type Report<Part> = { part?: Part; isDone?: true } | { refusal: Refusal } | { failure: unknown };

export interface Bounds {
  /** A file to be its standard input. */
  fd?: number;
  heapBytes?: number;
  /** How long the next report may take. */
  patienceMs(): number;
  takesMore(what: 'time' | 'memory'): never;
}

/** Runs `<name>-worker.ts` on a job, and yields what it reports. */
export async function* inWorker<Part>(
  name: string,
  job: object,
  { fd, heapBytes = COPY_LIMITS.workerHeapBytes, patienceMs, takesMore }: Bounds,
): AsyncGenerator<Part> {
  const worker = fork(workerScript(name), {
    execArgv: [
      `--max-old-space-size=${heapBytes / 2 ** 20}`,
      // Replaying and parsing make much that is dropped at once.
      '--max-semi-space-size=32',
      // Each thread that compiles or collects would take a share of the core from the tables.
      '--v8-pool-size=1',
    ],
    serialization: 'advanced',
    stdio: [fd ?? 'ignore', 'ignore', 'ignore', 'ipc'],
  });
  // A failed write to it shows as its end.
  const send = (message: object) => worker.send(message, () => {});
  let isStalled = false;
  const watch = () => setTimeout(() => (isStalled = worker.kill('SIGKILL')), patienceMs());
  let watchdog = watch();
  try {
    const reports = on(worker, 'message', { close: ['close'] }) as AsyncIterable<[Report<Part>]>;
    send(job);
    for await (const [report] of reports) {
      clearTimeout(watchdog);
      if ('refusal' in report) refuse(report.refusal.message, report.refusal.code);
      if ('failure' in report) throw report.failure;
      if (report.isDone) return;
      send({});
      if (report.part) yield report.part;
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

/** The worker's half. Each report waits for the answer to the last, so it is never far ahead of the database. */
export async function serveJob<Job, Part>(
  work: (job: Job, report: (part?: Part) => Promise<void>) => Promise<void>,
): Promise<void> {
  let answered: Promise<unknown> | undefined;
  async function send(message: Report<Part>): Promise<void> {
    await answered;
    answered = once(process, 'message');
    await new Promise((resolve) => process.send?.(message, undefined, undefined, resolve));
  }
  try {
    const [job] = (await once(process, 'message')) as [Job];
    await work(job, (part) => send({ part }));
    await send({ isDone: true });
  } catch (thrown) {
    await send(thrown instanceof Refusal ? { refusal: thrown } : { failure: thrown });
  }
}

import { fork, type ChildProcess } from 'node:child_process';
import { workerScript } from '../built.ts';
import { PICTURE_LIMITS } from './limits.ts';
import type { PictureAnswer, PictureJob } from './picture-worker.ts';

const IDLE_MS = 5000;

type Outcome = PictureAnswer | { fault: 'costly' | 'slow' };

/** The process that decodes pictures. It starts when one comes and stops soon after the last. */
export class PictureDecoder {
  private child?: ChildProcess;
  private idle?: NodeJS.Timeout;

  /** One at a time. It resolves only once a process that must go has gone, with its memory. */
  decode(job: PictureJob): Promise<Outcome> {
    clearTimeout(this.idle);
    const child = (this.child ??= this.start());
    const stop = () => {
      this.child = undefined;
      child.kill('SIGKILL');
    };
    let outcome: Outcome = { fault: 'costly' };
    const deadline = setTimeout(() => {
      outcome = { fault: 'slow' };
      stop();
    }, PICTURE_LIMITS.decodingSeconds * 1000);

    return new Promise<Outcome>((resolve, reject) => {
      // Windows reports a process that has killed itself as one that has failed.
      const ended = (code: number | null) =>
        code && process.platform !== 'win32'
          ? reject(new Error(`The picture decoder exited with ${code}.`))
          : resolve(outcome);
      child.once('exit', ended).once('error', reject);
      child.once('message', (answer: PictureAnswer) => {
        outcome = answer;
        if (answer.isSpent) return stop();
        child.off('exit', ended).off('error', reject);
        this.idle = setTimeout(stop, IDLE_MS).unref();
        resolve(answer);
      });
      // If it has died, its exit is the answer.
      child.send(job, () => {});
    }).finally(() => clearTimeout(deadline));
  }

  private start(): ChildProcess {
    const child = fork(workerScript('picture'), { execArgv: [], serialization: 'advanced' });
    const forget = () => this.child === child && (this.child = undefined);
    child.on('exit', forget).on('error', forget);
    // The deadline keeps the server's process alive during a job, and between jobs nothing should.
    child.unref();
    child.channel?.unref();
    return child;
  }
}

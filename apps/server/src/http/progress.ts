// Long work that says how far it has got, to a caller who accepts lines of JSON.
import { PassThrough } from 'node:stream';
import { JSON_LINES, type Progress } from '@riposte/protocol';
import type { FastifyReply } from 'fastify';
import { failureOf } from './errors.ts';

export type OnProgress = (progress: Progress) => void;

const MS_BETWEEN_LINES = 100;

/** Answers with what `work` resolves to. The status goes with the first line, so a later error is the last line. */
export async function answerWithProgress(
  reply: FastifyReply,
  work: (onProgress: OnProgress) => Promise<object>,
): Promise<never> {
  if (!reply.request.headers.accept?.includes(JSON_LINES))
    return reply.send(await work(() => {})) as never;
  let lines: PassThrough | undefined;
  let toldAt = 0;
  function write(line: object): PassThrough {
    // nginx would otherwise hold them back until the end.
    if (!lines)
      reply
        .type(JSON_LINES)
        .header('x-accel-buffering', 'no')
        .send((lines = new PassThrough()));
    lines.write(`${JSON.stringify(line)}\n`);
    toldAt = Date.now();
    return lines;
  }
  try {
    const report = await work((progress) => {
      if (Date.now() - toldAt >= MS_BETWEEN_LINES) write({ progress });
    });
    write({ report }).end();
  } catch (thrown) {
    if (!lines) throw thrown;
    write({ error: failureOf(thrown, reply.request).message }).end();
  }
  return reply as never;
}

import { Refusal } from '@riposte/engine';
import { tooLarge, type Problem, type ProblemCode } from '@riposte/protocol';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { DatabaseDown } from '../database/database-down.ts';

const STATUS: Record<ProblemCode, number> = {
  malformed: 400,
  forbidden: 403,
  expired: 409,
  illegal: 409,
  limit: 409,
  broken: 500,
  unavailable: 503,
};

export class HttpError extends Error {
  constructor(
    readonly statusCode: number,
    message: string,
    readonly headers: Record<string, number> = {},
  ) {
    super(message);
  }

  static from({ code, message }: Problem): HttpError {
    return new HttpError(STATUS[code], message);
  }
}

/** Every failure is `{ "error": "<plain words>" }`. */
export function answerError(
  thrown: FastifyError | Refusal,
  request: FastifyRequest,
  reply: FastifyReply,
): FastifyReply {
  const error = thrown instanceof Refusal ? HttpError.from(thrown) : thrown;
  const { statusCode = 500 } = error;
  if (error instanceof HttpError)
    return reply.code(statusCode).headers(error.headers).send({ error: error.message });
  if (statusCode === 413)
    return reply.code(413).send({ error: tooLarge(request.routeOptions.bodyLimit) });
  if (statusCode < 500) return reply.code(statusCode).send({ error: error.message });
  // The route's pattern, not its address, which can hold an invite.
  request.log.error({ err: error, route: request.routeOptions.url }, 'A request failed');
  if (error instanceof DatabaseDown)
    return reply
      .code(503)
      .send({ error: 'The server cannot reach its database just now. Try again in a moment.' });
  return reply
    .code(500)
    .send({ error: 'Something went wrong on the server. Try again in a moment.' });
}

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

/** What to tell the caller. A fault of the server's own is logged, and its words are kept back. */
export function failureOf(thrown: unknown, { log, routeOptions }: FastifyRequest): HttpError {
  if (thrown instanceof HttpError) return thrown;
  if (thrown instanceof Refusal) return HttpError.from(thrown);
  const { statusCode = 500, message } = thrown as FastifyError;
  if (statusCode === 413) return new HttpError(413, tooLarge(routeOptions.bodyLimit));
  if (statusCode < 500) return new HttpError(statusCode, message);
  // The route's pattern, not its address, which can hold an invite.
  log.error({ err: thrown, route: routeOptions.url }, 'A request failed');
  return thrown instanceof DatabaseDown
    ? new HttpError(503, 'The server cannot reach its database just now. Try again in a moment.')
    : new HttpError(500, 'Something went wrong on the server. Try again in a moment.');
}

/** Every failure is `{ "error": "<plain words>" }`. */
export function answerError(thrown: unknown, request: FastifyRequest, reply: FastifyReply) {
  const { statusCode, headers, message } = failureOf(thrown, request);
  return reply.code(statusCode).headers(headers).send({ error: message });
}

import type { FastifyError, FastifyRequest, FastifyServerOptions } from 'fastify';
import type { Settings } from './settings.ts';

/** One JSON object a line. Fields are picked, never dropped: addresses hold invites, and database errors hold rows. */
export function loggerFor(
  { LOG_LEVEL }: Settings,
  stream?: { write(line: string): void },
): FastifyServerOptions['logger'] {
  return {
    level: LOG_LEVEL,
    stream,
    serializers: {
      req: ({ method, routeOptions }: FastifyRequest) => ({ method, route: routeOptions?.url }),
      err: (error: FastifyError) => ({
        type: error?.constructor?.name,
        code: error?.code,
        message: error?.message,
        stack: error?.stack ?? '',
      }),
    },
  };
}

import { once } from 'node:events';
import { WIRE_LIMITS } from '@riposte/protocol';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Queues } from './queues.ts';

/**
 * A person's reads of one route take turns. One holds its place until its work is done and its reply
 * has been read, so neither hanging up nor reading slowly buys more of the server's time or memory.
 */
export function queueReads(app: FastifyInstance): void {
  const queues = new Queues();
  const answered = new WeakMap<FastifyRequest, () => void>();

  app.addHook('preParsing', (request, reply, _, next) => {
    const { caller, method, routeOptions } = request;
    if (!caller.person || !['GET', 'HEAD'].includes(method)) return next();
    void queues.run(`${caller.person} ${routeOptions.url}`, WIRE_LIMITS.readsAtOnce, () => {
      if (reply.raw.destroyed) return;
      const worked = new Promise<void>((resolve) => answered.set(request, resolve));
      const closed = once(reply.raw, 'close');
      next();
      return Promise.allSettled([worked, closed]);
    });
  });

  app.addHook('onSend', async (request) => void answered.get(request)?.());
}

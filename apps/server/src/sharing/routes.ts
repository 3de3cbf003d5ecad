import type { SharingReply } from '@riposte/protocol';
import type { FastifyRequest } from 'fastify';
import { HttpError } from '../http/errors.ts';
import { declared, type App } from '../http/schemas.ts';
import type { Services } from '../services.ts';
import { isFromHost } from './standing.ts';

export function sharingRoutes(app: App, { sharing, settings }: Services): void {
  function replyTo({ raw }: FastifyRequest): SharingReply {
    const { status } = sharing;
    if (isFromHost(raw, settings)) return { tunnel: status, programs: sharing.programs() };
    // What a program says is about the host's computer and account.
    const tunnel = status && { ...status, problem: undefined, consent: undefined };
    return { tunnel, programs: null };
  }

  app.route({
    ...declared('sharing'),
    config: { access: 'narrator' },
    handler: async (request) => replyTo(request),
  });

  app.route({
    ...declared('share'),
    config: { access: 'narrator' },
    handler: async (request) => {
      if (!isFromHost(request.raw, settings))
        throw new HttpError(403, 'Only the computer that runs Riposte can do that.');
      await sharing.use(request.body.program);
      return replyTo(request);
    },
  });
}

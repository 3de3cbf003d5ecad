// The routes that read or write a whole campaign.
import { Readable } from 'node:stream';
import { LIMITS } from '@riposte/engine';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { exportCampaign } from './campaign-file.ts';
import { Importer, type Caller } from './import.ts';
import { checkCampaign } from './checking/play-limits.ts';
import { bodyOf, checkLength, withStreamedBodies } from './upload.ts';
import type { Services } from '../services.ts';
import { storyAsMarkdown } from '../story/markdown.ts';
import { checkNarratorKey, createCampaign } from '../campaigns/creating.ts';
import { answerWithProgress } from '../http/progress.ts';
import { declared, type App } from '../http/schemas.ts';

const COPY = ' (copy)';

/** Only letters and digits of the campaign's name reach the header. */
export function asDownload(
  reply: FastifyReply,
  ending: string,
  type: string,
  name = reply.request.seatContext.state.campaign.name,
): FastifyReply {
  const file = name.match(/[\p{L}\p{N}\p{M}]+/gu)?.join('-') ?? 'campaign';
  return reply
    .type(type)
    .header(
      'content-disposition',
      `attachment; filename*=UTF-8''${encodeURIComponent(file)}${ending}`,
    );
}

export function copyRoutes(app: App, services: Services): void {
  const { store } = services;
  const rateLimit = 'copiesPerMinute';
  // Before the body is read, so that a stranger's upload costs nothing.
  const onRequest = ({ caller, headers }: FastifyRequest) =>
    checkNarratorKey(
      services,
      caller,
      new URLSearchParams(String(headers['x-narrator-key'])).get('key') ?? '',
    );

  const importer = new Importer(services);
  const start = (reply: FastifyReply, copy: (caller: Caller) => Promise<string>) =>
    answerWithProgress(reply, (onProgress) =>
      createCampaign(services, reply, (user) =>
        copy({ user, address: reply.request.caller.address, onProgress }),
      ),
    );

  withStreamedBodies(app, (scope) => {
    scope.route({
      ...declared('importCampaign'),
      config: { rateLimit },
      onRequest,
      handler: async ({ raw, headers }, reply) => {
        checkLength(Number(headers['content-length']));
        return start(reply, (caller) => importer.import(caller, bodyOf(raw)));
      },
    });
  });

  app.route({
    ...declared('copyCampaign'),
    config: { access: 'narrator', rateLimit },
    onRequest,
    handler: async ({ seatContext }, reply) => {
      const name = seatContext.state.campaign.name.slice(0, LIMITS.title - COPY.length) + COPY;
      // 0.2.0 imported campaigns of any size, and even writing one of those out would hold up other tables.
      checkCampaign(seatContext.state.campaign);
      return start(reply, (caller) => importer.duplicate(caller, seatContext, name));
    },
  });

  app.route({
    ...declared('exportCampaign'),
    config: { access: 'seated', rateLimit },
    handler: async ({ seatContext }, reply) =>
      asDownload(reply, '.riposte.json', 'application/json; charset=utf-8').send(
        Readable.from(exportCampaign(store, seatContext), { objectMode: false }),
      ),
  });

  app.route({
    ...declared('story'),
    config: { access: 'seated', rateLimit },
    handler: async ({ seatContext }, reply) =>
      asDownload(reply, '.md', 'text/markdown; charset=utf-8').send(
        Readable.from(storyAsMarkdown(store, seatContext), { objectMode: false }),
      ),
  });
}

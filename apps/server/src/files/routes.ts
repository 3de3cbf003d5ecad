// The routes that read or write a whole campaign.
import { Readable } from 'node:stream';
import { LIMITS } from '@riposte/engine';
import { replies } from '@riposte/protocol';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { exportCampaign } from './campaign-file.ts';
import { Importer } from './import.ts';
import { checkCampaign } from './play-limits.ts';
import { bodyOf, checkLength } from './upload.ts';
import type { Services } from '../services.ts';
import { storyAsMarkdown } from '../story/markdown.ts';
import { checkNarratorKey, createCampaign } from '../campaigns/creating.ts';
import { gives, OCTETS, type App } from '../http/schemas.ts';

const COPY = ' (copy)';

const keyHeader = z.looseObject({
  'x-narrator-key': z.string().optional().describe('key=<URL-encoded key>, if the host set one.'),
});

/** Only letters and digits of the campaign's name reach the header. */
function asDownload(reply: FastifyReply, ending: string, type: string): FastifyReply {
  const { name } = reply.request.seatContext.state.campaign;
  const file = name.match(/[\p{L}\p{N}\p{M}]+/gu)?.join('-') ?? 'campaign';
  return reply
    .type(`${type}; charset=utf-8`)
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
  const start = (reply: FastifyReply, content: AsyncIterable<Uint8Array | string>, name?: string) =>
    createCampaign(services, reply, (user) =>
      importer.import({ user, address: reply.request.caller.address }, content, name),
    );

  // A scope of its own, in which the body is left as a stream.
  app.register(async (scope: App) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser(OCTETS, (_, body, done) => done(null, body));
    scope.addContentTypeParser('*', (_, __, done) => done(null));
    scope.post(
      '/imports',
      {
        config: { rateLimit },
        onRequest,
        schema: {
          operationId: 'importCampaign',
          summary: 'Start a campaign from an export',
          headers: keyHeader,
          consumes: [OCTETS],
          body: z.instanceof(Readable).meta({ type: 'string', format: 'binary' }),
          response: { 201: replies.opened },
        },
      },
      async ({ raw, headers }, reply) => {
        checkLength(Number(headers['content-length']));
        return start(reply, bodyOf(raw));
      },
    );
  });

  app.post(
    '/campaigns/:id/copy',
    {
      config: { access: 'narrator', rateLimit },
      onRequest,
      schema: {
        operationId: 'copyCampaign',
        summary: 'Duplicate a campaign',
        headers: keyHeader,
        response: { 201: replies.opened },
      },
    },
    async ({ seatContext }, reply) => {
      const name = seatContext.state.campaign.name.slice(0, LIMITS.title - COPY.length) + COPY;
      // 0.2.0 imported campaigns of any size, and even writing one of those out would hold up other tables.
      checkCampaign(seatContext.state.campaign);
      return start(reply, exportCampaign(store, seatContext), name);
    },
  );

  app.get(
    '/campaigns/:id/export',
    {
      config: { access: 'seated', rateLimit },
      schema: {
        operationId: 'exportCampaign',
        summary: 'All that you may see of a campaign, as a file',
        response: { 200: z.custom<unknown>().meta({ type: 'object' }) },
      },
    },
    async ({ seatContext }, reply) =>
      asDownload(reply, '.riposte.json', 'application/json').send(
        Readable.from(exportCampaign(store, seatContext), { objectMode: false }),
      ),
  );

  app.get(
    '/campaigns/:id/story',
    {
      config: { access: 'seated', rateLimit },
      schema: {
        operationId: 'story',
        summary: 'The story as you may see it',
        response: gives('text/markdown'),
      },
    },
    async ({ seatContext }, reply) =>
      asDownload(reply, '.md', 'text/markdown').send(
        Readable.from(storyAsMarkdown(store, seatContext), { objectMode: false }),
      ),
  );
}

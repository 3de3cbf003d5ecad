import { Readable } from 'node:stream';
import { parse } from '@riposte/engine';
import { Tally, type FaceCount } from '@riposte/engine/proof';
import { searching, WIRE_LIMITS, type SearchResults } from '@riposte/protocol';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { commitsSeenBy, exportCampaign } from '../files/campaign-file.ts';
import type { Services } from '../services.ts';
import { storyAsMarkdown } from '../story/markdown.ts';
import { search, type Vantage } from '../story/reader.ts';
import { recapOf } from '../story/recap.ts';
import { vantageOf, type WithId } from './access.ts';

/** Only letters and digits of the campaign's name reach the header. */
function asDownload(
  reply: FastifyReply,
  { state }: Vantage,
  ending: string,
  type: string,
): FastifyReply {
  const name = state.campaign.name.match(/[\p{L}\p{N}\p{M}]+/gu)?.join('-') ?? 'campaign';
  return reply
    .type(`${type}; charset=utf-8`)
    .header(
      'content-disposition',
      `attachment; filename*=UTF-8''${encodeURIComponent(name)}${ending}`,
    );
}

export function readingRoutes(app: FastifyInstance, services: Services): void {
  const { store, settings } = services;
  const slow = {
    config: {
      rateLimit: {
        max: WIRE_LIMITS.copiesPerMinute * settings.RATE_LIMIT_FACTOR,
        timeWindow: 60_000,
      },
    },
  };

  app.get<WithId>('/campaigns/:id/search', async (request): Promise<SearchResults> => {
    const vantage = await vantageOf(services, request, 'seated');
    const { words, before = vantage.state.seq + 1 } = parse(searching, request.query);
    return search(store, vantage, words, before);
  });

  app.get<{ Params: { id: string; number: string } }>(
    '/campaigns/:id/recaps/:number',
    async (request) =>
      recapOf(store, await vantageOf(services, request, 'seated'), Number(request.params.number)),
  );

  app.get<WithId>('/campaigns/:id/faces', async (request): Promise<FaceCount[]> => {
    const [vantage, tally] = [await vantageOf(services, request, 'seated'), new Tally()];
    for await (const commits of commitsSeenBy(store, vantage))
      for (const commit of commits) tally.read(commit);
    return tally.counts(vantage.state.campaign.seats);
  });

  app.get<WithId>('/campaigns/:id/export', slow, async (request, reply) => {
    const vantage = await vantageOf(services, request, 'seated');
    return asDownload(reply, vantage, '.riposte.json', 'application/json').send(
      Readable.from(exportCampaign(store, vantage), { objectMode: false }),
    );
  });

  app.get<WithId>('/campaigns/:id/story', slow, async (request, reply) => {
    const vantage = await vantageOf(services, request, 'seated');
    const markdown = await storyAsMarkdown(store, vantage);
    return asDownload(reply, vantage, '.md', 'text/markdown').send(markdown);
  });
}

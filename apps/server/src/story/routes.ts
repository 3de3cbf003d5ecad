import { Tally } from '@riposte/engine/proof';
import { replies, searching } from '@riposte/protocol';
import { z } from 'zod';
import { commitsSeenBy } from '../files/campaign-file.ts';
import type { Services } from '../services.ts';
import { search } from './reader.ts';
import { recapOf } from './recap.ts';
import type { App } from '../http/schemas.ts';

export function storyRoutes(app: App, { store }: Services): void {
  const config = { access: 'seated', rateLimit: 'longReadsPerMinute' } as const;

  app.get(
    '/campaigns/:id/search',
    {
      config,
      schema: {
        operationId: 'search',
        summary: 'Search the story',
        querystring: searching,
        response: { 200: replies.searchResults },
      },
    },
    async ({ seatContext, query: { words, before = seatContext.state.seq + 1 } }) =>
      search(store, seatContext, words, before),
  );

  app.get(
    '/campaigns/:id/recaps/:number',
    {
      config,
      schema: {
        operationId: 'recap',
        summary: "A session's recap",
        params: z.object({ id: z.string(), number: z.coerce.number().describe('From 1.') }),
        response: { 200: replies.recap },
      },
    },
    async ({ seatContext, params }) => recapOf(store, seatContext, params.number),
  );

  app.get(
    '/campaigns/:id/faces',
    {
      config,
      schema: {
        operationId: 'faces',
        summary: 'How often each face has come up for each person',
        response: { 200: replies.faceCounts },
      },
    },
    async ({ seatContext }) => {
      const tally = new Tally();
      for await (const commits of commitsSeenBy(store, seatContext))
        for (const commit of commits) tally.read(commit);
      return tally.counts(seatContext.state.campaign.seats);
    },
  );
}

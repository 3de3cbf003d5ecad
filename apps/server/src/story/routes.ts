import { Tally } from '@riposte/engine/proof';
import { commitsSeenBy } from '../files/campaign-file.ts';
import type { Services } from '../services.ts';
import { search } from './reader.ts';
import { recapOf } from './recap.ts';
import { declared, type App } from '../http/schemas.ts';

export function storyRoutes(app: App, { store }: Services): void {
  const config = { access: 'seated', rateLimit: 'longReadsPerMinute' } as const;

  app.route({
    ...declared('search'),
    config,
    handler: async ({ seatContext, query: { words, before = seatContext.state.seq + 1 } }) =>
      search(store, seatContext, words, before),
  });

  app.route({
    ...declared('recap'),
    config,
    handler: async ({ seatContext, params }) => recapOf(store, seatContext, params.number),
  });

  app.route({
    ...declared('faces'),
    config,
    handler: async ({ seatContext }) => {
      const tally = new Tally();
      for await (const commits of commitsSeenBy(store, seatContext))
        for (const commit of commits) tally.read(commit);
      return tally.counts(seatContext.state.campaign.seats);
    },
  });
}

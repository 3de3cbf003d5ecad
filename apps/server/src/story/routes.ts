import { storyVersion } from '@riposte/engine';
import { Tally } from '@riposte/engine/proof';
import { commitsSeenBy } from '../files/campaign-file.ts';
import type { Services } from '../services.ts';
import { recapOf } from './recap/recap.ts';
import { historyOf, search } from './search.ts';
import { declared, type App } from '../http/schemas.ts';

export function storyRoutes(app: App, { store }: Services): void {
  const config = { access: 'seated', rateLimit: 'longReadsPerMinute' } as const;

  app.route({
    ...declared('search'),
    config,
    handler: async ({ seatContext, query }) =>
      search(store, seatContext, {
        ...query,
        version: storyVersion(seatContext.system, seatContext.state.setup),
      }),
  });

  app.route({
    ...declared('history'),
    config,
    async handler({ seatContext, params, query }) {
      const version = storyVersion(seatContext.system, seatContext.state.setup);
      return historyOf(store, seatContext, { ...query, version }, params.character);
    },
  });

  app.route({
    ...declared('recap'),
    config: { ...config, access: 'screen' },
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

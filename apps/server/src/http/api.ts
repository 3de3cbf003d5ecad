import { Readable } from 'node:stream';
import rateLimit from '@fastify/rate-limit';
import { WIRE_LIMITS } from '@riposte/protocol';
import { isOwnOrigin } from '../identity/origin.ts';
import { isTooDeep, TOO_DEEP } from '../limits/nesting.ts';
import { perMinute } from '../limits/rates.ts';
import { uploadBudget } from '../limits/uploads.ts';
import type { Services } from '../services.ts';
import { vantageOf } from './access.ts';
import { accountRoutes } from './accounts.ts';
import { campaignRoutes } from './campaigns.ts';
import { copyRoutes } from './copies.ts';
import { HttpError } from './errors.ts';
import { inviteRoutes } from './invites.ts';
import { oddsRoute } from './odds.ts';
import { pictureRoutes } from './pictures.ts';
import { practiceRoute } from './practice.ts';
import { readingRoutes } from './reading.ts';
import { savedRoutes } from './saved.ts';
import { OCTETS, type App } from './schemas.ts';
import { seatLinkRoutes } from './seat-links.ts';

/** Everything under /api. */
export async function apiRoutes(app: App, services: Services): Promise<void> {
  await app.register(rateLimit, {
    ...perMinute(WIRE_LIMITS.requestsPerMinute, services.settings),
    errorResponseBuilder: (_, { after }) =>
      new HttpError(429, `Too many requests. Try again in ${after}.`),
  });

  app.addHook('onRequest', async ({ headers }, reply) => {
    reply.header('cache-control', 'no-store');
    if (!isOwnOrigin(headers, services.settings)) {
      throw new HttpError(
        403,
        'This request came from another site. If Riposte is behind a proxy, set PUBLIC_URL.',
      );
    }
  });

  app.addHook('preParsing', uploadBudget());
  app.addContentTypeParser(OCTETS, { parseAs: 'buffer' }, (_, body, done) => done(null, body));

  app.addHook('preValidation', async (request) => {
    const { config, schema } = request.routeOptions;
    const isFile = request.body instanceof Buffer || request.body instanceof Readable;
    if (!isFile && isTooDeep(request.body)) throw new HttpError(400, TOO_DEEP);
    if (config.access) request.vantage = await vantageOf(services, request, config.access);
    if (schema?.consumes?.includes(OCTETS) && !isFile)
      throw new HttpError(415, `Send the file as ${OCTETS}.`);
  });

  for (const routes of [
    accountRoutes,
    campaignRoutes,
    copyRoutes,
    practiceRoute,
    inviteRoutes,
    seatLinkRoutes,
    readingRoutes,
    pictureRoutes,
    savedRoutes,
    oddsRoute,
  ])
    routes(app, services);
}

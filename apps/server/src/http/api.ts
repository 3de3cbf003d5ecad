import rateLimit from '@fastify/rate-limit';
import { parse } from '@riposte/engine';
import { oddsQuestion, WIRE_LIMITS } from '@riposte/protocol';
import type { FastifyInstance } from 'fastify';
import { isOwnOrigin } from '../identity/origin.ts';
import { isTooDeep, TOO_DEEP } from '../limits/nesting.ts';
import { uploadBudget } from '../limits/uploads.ts';
import type { Services } from '../services.ts';
import { systemNamed } from '../tables/systems.ts';
import { accountRoutes } from './accounts.ts';
import { campaignRoutes } from './campaigns.ts';
import { HttpError } from './errors.ts';
import { inviteRoutes } from './invites.ts';
import { practiceRoutes } from './practice.ts';
import { pictureRoutes, savedRoutes } from './prep.ts';
import { readingRoutes } from './reading.ts';
import { seatLinkRoutes } from './seat-links.ts';

/** Everything under /api. */
export async function apiRoutes(app: FastifyInstance, services: Services): Promise<void> {
  await app.register(rateLimit, {
    max: WIRE_LIMITS.requestsPerMinute * services.settings.RATE_LIMIT_FACTOR,
    timeWindow: 60_000,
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
  app.addHook('preValidation', async ({ body }) => {
    if (isTooDeep(body)) throw new HttpError(400, TOO_DEEP);
  });

  app.addContentTypeParser('application/octet-stream', { parseAs: 'buffer' }, (_, body, done) =>
    done(null, body),
  );
  for (const routes of [
    accountRoutes,
    campaignRoutes,
    practiceRoutes,
    inviteRoutes,
    seatLinkRoutes,
    readingRoutes,
    pictureRoutes,
    savedRoutes,
  ])
    routes(app, services);

  app.post('/odds', async ({ body }) => {
    const { system, ...question } = parse(oddsQuestion, body);
    const { odds } = systemNamed(system);
    return { odds: odds.answer(parse(odds.question, question)) };
  });
}

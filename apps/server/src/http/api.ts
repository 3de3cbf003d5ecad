import { Readable } from 'node:stream';
import { OCTETS, WIRE_LIMITS } from '@riposte/protocol';
import { isOwnOrigin } from '../identity/origin.ts';
import { isTooDeep, TOO_DEEP } from '../limits/nesting.ts';
import type { Caller } from '../limits/callers.ts';
import { payerOf, type Rate } from '../limits/rates.ts';
import { queueReads } from '../limits/read-queues.ts';
import { uploadBudget } from '../limits/uploads.ts';
import type { Services } from '../services.ts';
import { settingRoutes } from '../setting/routes.ts';
import { sharingRoutes } from '../sharing/routes.ts';
import { checkOutsider } from '../sharing/standing.ts';
import { seatContextOf } from './access.ts';
import { adventureRoutes } from '../adventures/routes.ts';
import { accountRoutes } from '../identity/account-routes.ts';
import { campaignRoutes } from '../campaigns/routes.ts';
import { copyRoutes } from '../files/routes.ts';
import { deviceRoutes } from '../identity/device-routes.ts';
import { HttpError } from './errors.ts';
import { inviteRoutes } from '../invites/routes.ts';
import { pushRoutes } from '../notices/push/routes.ts';
import { webhookRoutes } from '../notices/webhook/routes.ts';
import { oddsRoute } from '../campaigns/odds-route.ts';
import { pictureRoutes } from '../pictures/routes.ts';
import { practiceRoute } from '../campaigns/practice-route.ts';
import { storyRoutes } from '../story/routes.ts';
import { savedRoutes } from '../campaigns/saved-foe-routes.ts';
import type { App } from './schemas.ts';
import { seatLinkRoutes } from '../invites/seat-link-routes.ts';
import { sectionRoute } from '../campaigns/section-route.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** A costly route's own rate, in place of the one that all the others share. */
    rateLimit?: Rate;
  }
  interface FastifyRequest {
    caller: Caller;
  }
}

/** A reply that nobody reads would stay in memory for as long as its connection is held open. */
const UNREAD_MS = 60_000;
/** Time for the largest picture on a slow line. */
const UPLOAD_MS = 10 * 60_000;

/** Everything under /api. */
export async function apiRoutes(app: App, services: Services): Promise<void> {
  app.addHook('onRequest', async (request, reply) => {
    const { headers, routeOptions } = request;
    reply.header('cache-control', 'no-store');
    if (!isOwnOrigin(headers, services.settings)) {
      throw new HttpError(
        403,
        'This request came from another site. If Riposte is behind a proxy, set PUBLIC_URL.',
      );
    }
    const rate = routeOptions.config.rateLimit;
    request.caller = await services.callers.of(request.raw);
    services.rates.spend(
      rate ?? 'requestsPerMinute',
      payerOf(request.caller, rate && routeOptions.url),
    );
    checkOutsider(request);
  });

  // An import streams, and watches its own progress.
  app.addHook('preParsing', async ({ raw, routeOptions, method }, reply) => {
    if (method === 'GET' || /\/(imports|adventure)$/.test(routeOptions.url ?? '')) return;
    const patience = routeOptions.bodyLimit > WIRE_LIMITS.messageBytes ? UPLOAD_MS : UNREAD_MS;
    const deadline = setTimeout(() => raw.complete || raw.destroy(), patience);
    reply.raw.once('close', () => clearTimeout(deadline));
  });

  app.addHook('onSend', async (_, reply) => void reply.raw.setTimeout(UNREAD_MS));

  queueReads(app);
  app.addHook('preParsing', uploadBudget());
  app.addContentTypeParser(OCTETS, { parseAs: 'buffer' }, (_, body, done) => done(null, body));

  app.addHook('preValidation', async (request) => {
    const { config, schema } = request.routeOptions;
    const isFile = request.body instanceof Buffer || request.body instanceof Readable;
    if (!isFile && isTooDeep(request.body)) throw new HttpError(400, TOO_DEEP);
    if (config.access) request.seatContext = await seatContextOf(services, request, config.access);
    if (schema?.consumes?.includes(OCTETS) && !isFile)
      throw new HttpError(415, `Send the file as ${OCTETS}.`);
  });

  for (const routes of [
    accountRoutes,
    deviceRoutes,
    campaignRoutes,
    copyRoutes,
    adventureRoutes,
    settingRoutes,
    practiceRoute,
    inviteRoutes,
    seatLinkRoutes,
    sharingRoutes,
    sectionRoute,
    storyRoutes,
    pictureRoutes,
    savedRoutes,
    pushRoutes,
    webhookRoutes,
    oddsRoute,
  ])
    routes(app, services);
}

import type { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import cookie from '@fastify/cookie';
import helmet from '@fastify/helmet';
import { keyedDice } from '@riposte/engine/proof';
import { WIRE_LIMITS } from '@riposte/protocol';
import fastify, { type FastifyServerOptions, type RouteOptions } from 'fastify';
import { WEB_BUILD } from './built.ts';
import { apiRoutes } from './http/api.ts';
import { drainerOf } from './http/draining.ts';
import { answerError } from './http/errors.ts';
import { healthRoute } from './http/health.ts';
import { metricsRoute } from './http/metrics-route.ts';
import { openApiRoute } from './http/openapi.ts';
import { buildOf, pageRoutes } from './http/pages.ts';
import { useSchemas } from './http/schemas.ts';
import { CopyQueue } from './files/copy-queue.ts';
import { Accounts } from './identity/accounts.ts';
import { Devices } from './identity/devices.ts';
import { Identity } from './identity/identity.ts';
import { SeatKeys } from './identity/seat-keys.ts';
import type { Interfaces } from './lan.ts';
import { Callers } from './limits/callers.ts';
import { Guesses } from './limits/guesses.ts';
import { Rates } from './limits/rates.ts';
import { loggerFor } from './logging.ts';
import { Metrics } from './metrics.ts';
import { Notices } from './notices/notices.ts';
import type { Network } from './notices/outgoing.ts';
import type { Services } from './services.ts';
import type { Settings } from './settings.ts';
import { Sharing, type SharingOptions } from './sharing/sharing.ts';
import { causeOf, StartupError } from './startup-error.ts';
import { openDatabase } from './database/open.ts';
import { isWorthLogging } from './database/database-down.ts';
import { storeOn } from './storage/store.ts';
import { writeFrames } from './sockets/frames.ts';
import { serveSockets, socketServer } from './sockets/socket-server.ts';
import { Tables } from './tables/tables.ts';

/** What a test may replace. */
export interface ServerOptions {
  diceFor?: Services['diceFor'];
  interfaces?(): Interfaces;
  network?: Network;
  sharing?: SharingOptions;
  onRoute?(route: RouteOptions): void;
  logger?: FastifyServerOptions['logger'];
}

/** A proxy may pass the sub-path of PUBLIC_URL on or strip it. Both work. */
function withoutSubPath({ PUBLIC_URL }: Settings): (request: IncomingMessage) => string {
  const subPath = PUBLIC_URL ? new URL(PUBLIC_URL).pathname : '/';
  return ({ url = '/' }) => (url.startsWith(subPath) ? url.slice(subPath.length - 1) : url);
}

export async function createServer(settings: Settings, options: ServerOptions = {}) {
  const {
    diceFor = keyedDice,
    interfaces = networkInterfaces,
    logger = loggerFor(settings),
  } = options;
  const db = await openDatabase(settings);
  const rewriteUrl = withoutSubPath(settings);
  // One hop: a client can write anything into the earlier entries of X-Forwarded-For.
  const trustProxy = (_: string, hop: number) => hop === 0;
  const app = fastify({
    logger,
    rewriteUrl,
    bodyLimit: WIRE_LIMITS.messageBytes,
    forceCloseConnections: true,
    // Time for the largest import on a slow line. Other bodies have a deadline of their own.
    requestTimeout: 12 * 3_600_000,
    trustProxy: settings.TRUST_PROXY && trustProxy,
  });
  const io = socketServer();

  const tableServices = {
    store: storeOn(db),
    diceFor,
    logger: app.log,
    build: buildOf(WEB_BUILD),
    couldNotRead: stepAside,
  };
  const rates = new Rates(settings.RATE_LIMIT_FACTOR);
  const identity = new Identity(db, ({ caller }) => rates.spend('guestsPerHour', caller.address));
  const seatKeys = new SeatKeys(db);
  const services: Services = {
    ...tableServices,
    settings,
    interfaces,
    identity,
    devices: new Devices(db, tableServices.store.members, seatKeys),
    seatKeys,
    sharing: new Sharing(app.server, settings, options.sharing),
    callers: new Callers(settings, identity, (message) => app.log.warn(message)),
    rates,
    accounts: new Accounts(db),
    metrics: new Metrics(),
    guesses: new Guesses(rates),
    copies: new CopyQueue(),
    notices: new Notices(() => services, options.network),
    tables: new Tables(io, tableServices, settings.DATABASE_URL),
  };

  if (options.onRoute) app.addHook('onRoute', options.onRoute);
  app.setErrorHandler(answerError);
  await app.register(cookie);
  await app.register(helmet, {
    // The pages carry the rest of the policy themselves. These two cannot be set there, or break plain http.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: helmet.contentSecurityPolicy.dangerouslyDisableDefaultSrc,
        frameAncestors: ["'none'"],
      },
    },
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    referrerPolicy: { policy: 'same-origin' },
  });
  const routes = useSchemas(app);
  await openApiRoute(routes, settings);
  metricsRoute(routes, io, services);
  healthRoute(routes, db);
  await routes.register((api) => apiRoutes(api, services), { prefix: '/api' });
  await pageRoutes(routes, WEB_BUILD, services);
  serveSockets(io, app.server, services, rewriteUrl);
  await services.tables.peers.start();

  const drain = drainerOf(app.server);

  /**
   * During a rolling upgrade a later release may store moves that this one cannot read. The proxy
   * would go on sending that table here, so this process stops, and its players go to the others.
   */
  function stepAside(error: unknown): void {
    if (!isWorthLogging(error) || !services.tables.peers.includeNewer || closing) return;
    app.log.warn('A newer Riposte has made moves that this one cannot read, so this one stops.');
    void close();
  }

  let closing: Promise<void> | undefined;
  const close = () => (closing ??= stop());

  async function stop(): Promise<void> {
    await Promise.all([drain.requests(), services.notices.close()]);
    await services.tables.drain();
    writeFrames();
    // Closing the transports, unlike disconnecting, makes clients come back.
    io.engine.close();
    await drain.sockets();
    await services.sharing.close();
    await app.close();
    await services.tables.close();
    await db.destroy();
  }

  /** Resolves to the port. */
  async function listen(host = settings.HOST ?? '0.0.0.0'): Promise<number> {
    try {
      await app.listen({ port: settings.PORT, host });
      return (app.server.address() as AddressInfo).port;
    } catch (error) {
      await close();
      throw new StartupError(
        (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
          ? `Port ${settings.PORT} is in use. Stop what is using it, or set PORT to another.`
          : `Cannot listen on ${host} port ${settings.PORT}: ${causeOf(error)}. Check HOST and PORT.`,
      );
    }
  }

  return { services, listen, close };
}

// The way in for sockets: who may connect, over which transport, and at what cost.
import { randomInt } from 'node:crypto';
import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { SOCKET_PATH, WIRE_LIMITS } from '@riposte/protocol';
import { Server } from 'socket.io';
import { membershipOf } from '../http/access.ts';
import { isOwnOrigin } from '../identity/origin.ts';
import type { Caller } from '../limits/callers.ts';
import { ConnectionLimits } from '../limits/connections.ts';
import { Unread } from '../limits/unread.ts';
import type { Services } from '../services.ts';
import type { TableServer, TableSocket } from '../tables/room.ts';
import { readInBatches } from './batching.ts';
import { writeFrames } from './frames.ts';
import { welcome } from './handlers.ts';

const PING_MS = 10_000;

export const isForSocket = (url = '') => url.startsWith(`/${SOCKET_PATH}/`);

export const socketServer = (): TableServer =>
  new Server({
    path: `/${SOCKET_PATH}`,
    serveClient: false,
    maxHttpBufferSize: WIRE_LIMITS.messageBytes,
    connectTimeout: 10_000,
    pingInterval: PING_MS,
    pingTimeout: 8000,
  });

/** A shared screen has no cookie, and counts as one person however many show it. */
async function callerOf(
  services: Services,
  request: IncomingMessage,
  query: URLSearchParams,
): Promise<Caller> {
  const [caller, screen] = [await services.callers.of(request), query.get('screen')];
  if (screen === null) return caller;
  const shown = await membershipOf(services, {}, query.get('campaign'), screen).catch(
    () => undefined,
  );
  return { ...caller, person: shown && screen };
}

export function serveSockets(
  io: TableServer,
  http: HttpServer,
  services: Services,
  rewriteUrl: (request: IncomingMessage) => string,
): void {
  const { settings, metrics } = services;
  const limits = new ConnectionLimits(settings.RATE_LIMIT_FACTOR, () =>
    metrics.cuts.inc({ reason: 'flood' }),
  );
  const unread = new Unread(() => metrics.cuts.inc({ reason: 'unread' }));

  io.attach(http, {
    async allowRequest(request, decide) {
      const query = new URLSearchParams(request.url?.split('?')[1]);
      // `j` asks for polling as a script, which another site's page could load and read, sending no origin.
      if (!isOwnOrigin(request.headers, settings) || query.has('j')) return decide(null, false);
      limits.expect(request, await callerOf(services, request, query));
      decide(null, true);
    },
  });
  http.prependListener('upgrade', (request) => (request.url = rewriteUrl(request)));
  http.prependListener('request', (request, response) => {
    if (!isForSocket(rewriteUrl(request))) return;
    request.url = rewriteUrl(request);
    unread.watchPoll(request, response);
  });

  io.engine.prependListener('connection', (connection: TableSocket['conn']) => {
    limits.watch(connection);
    unread.watch(connection);
    connection.on('packetCreate', writeFrames);
    if (connection.transport.name === 'websocket') readInBatches(connection.request.socket);
    // Sockets that one pause has brought into step would otherwise be pinged all at once for ever.
    io.engine.opts.pingInterval = PING_MS - 100 * randomInt(20);
    // The request lives as long as the socket, and a browser's headers weigh over a kilobyte.
    const { request } = connection;
    request.headers = { cookie: request.headers.cookie };
    request.rawHeaders = [];
  });
  io.on('connection', (socket) => welcome(socket, limits.of(socket.conn), services));
}

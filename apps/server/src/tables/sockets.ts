import type { Server as HttpServer } from 'node:http';
import type { SeatId } from '@riposte/engine';
import {
  commandEnvelope,
  commandId,
  SOCKET_PATH,
  storyCursor,
  WIRE_LIMITS,
} from '@riposte/protocol';
import { Server } from 'socket.io';
import { membershipOf } from '../http/access.ts';
import { isOwnOrigin } from '../identity/origin.ts';
import { Lines, type Line } from '../limits/lines.ts';
import { isTooDeep, TOO_DEEP } from '../limits/nesting.ts';
import type { Services } from '../services.ts';
import type { Settings } from '../settings.ts';
import { pageBefore } from '../story/reader.ts';
import { UNAVAILABLE, type LiveTable } from './live-table.ts';
import { mayLook, stall, turnAway, type TableServer, type TableSocket } from './room.ts';

const PAGES_AT_ONCE = 4;

export function socketServer(http: HttpServer, settings: Settings): TableServer {
  return new Server(http, {
    path: `/${SOCKET_PATH}`,
    // Polling would need every request of a client to reach the same process.
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: WIRE_LIMITS.messageBytes,
    connectTimeout: 10_000,
    pingInterval: 10_000,
    pingTimeout: 8000,
    allowRequest: ({ headers }, decide) => decide(null, isOwnOrigin(headers, settings)),
  });
}

function listen(
  socket: TableSocket,
  table: LiveTable,
  seat: SeatId,
  line: Line,
  { logger, store, tables, metrics, settings }: Services,
): void {
  let pagesBeingRead = 0;

  socket.on('command', async (id, command) => {
    // The client sends it again to the next process.
    if (tables.isDraining) return;
    const hasId = commandId.safeParse(id).success;
    if (!line.maySend()) {
      return (
        hasId &&
        socket.emit('refused', id, {
          code: 'limit',
          message: 'Too many moves at once. Wait a moment and try again.',
        })
      );
    }
    if (!hasId || !commandEnvelope.safeParse(command).success) {
      const message = 'A command needs a random id of 12 to 40 letters and digits, and a type.';
      return socket.emit('refused', typeof id === 'string' ? id.slice(0, 40) : '', {
        code: 'malformed',
        message,
      });
    }
    if (isTooDeep(command)) return socket.emit('refused', id, { code: 'limit', message: TOO_DEEP });
    const start = performance.now();
    const verdict = await table.submit(id, command, seat);
    if (settings.METRICS_TOKEN) {
      const outcome = verdict.kind === 'refused' ? verdict.problem.code : verdict.kind;
      metrics.commands.observe({ outcome }, (performance.now() - start) / 1000);
    }
    if (verdict.kind === 'refused') socket.emit('refused', id, verdict.problem);
    if (verdict.kind === 'repeated') socket.emit('repeated', id, verdict.seq);
  });

  socket.on('story', (before, reply) => {
    if (typeof reply !== 'function') return;
    if (
      !line.maySend() ||
      pagesBeingRead >= PAGES_AT_ONCE ||
      !storyCursor.safeParse(before).success
    )
      return reply(null);
    const { id, system, state } = table;
    if (!mayLook(state, seat)) return reply(null);
    pagesBeingRead++;
    pageBefore(store, { id, system, state, seat }, before)
      .then(reply, (error: unknown) => {
        logger.error({ err: error }, 'The story could not be read');
        reply(null);
      })
      .finally(() => pagesBeingRead--);
  });

  socket.on('disconnect', () => table.dismiss(socket));
}

async function welcome(socket: TableSocket, line: Line, services: Services): Promise<void> {
  if (!line.mayOpen()) return stall(socket, 'Too many connections come from your network.');
  const { headers, query } = socket.handshake;
  const membership = await membershipOf(services, headers, query.campaign, query.screen);
  if (!membership) return turnAway(socket);
  socket.data = membership.user
    ? { user: membership.user, session: services.identity.sessionOf(headers) }
    : { screen: String(query.screen) };
  const table = services.tables.get(membership);
  listen(socket, table, membership.seat, line, services);
  await table.admit(socket, membership.seat);
}

export function serveSockets(io: TableServer, services: Services): void {
  const lines = new Lines(services.settings, (reason) => services.metrics.cuts.inc({ reason }));
  io.engine.prependListener('connection', (transport: TableSocket['conn']) => {
    lines.watch(transport);
    // The request lives as long as the socket, and a browser's headers weigh over a kilobyte.
    const { request } = transport;
    request.headers = { cookie: request.headers.cookie };
    request.rawHeaders = [];
  });
  io.on('connection', (socket) =>
    welcome(socket, lines.of(socket.conn), services).catch((error: unknown) => {
      services.logger.error({ err: error }, 'A table could not be opened');
      stall(socket, UNAVAILABLE);
    }),
  );
}

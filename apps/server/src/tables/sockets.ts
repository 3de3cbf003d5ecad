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
import type { Services } from '../services.ts';
import type { Settings } from '../settings.ts';
import { pageBefore } from '../story/reader.ts';
import type { LiveTable } from './live-table.ts';
import { mayLook, turnAway, type TableServer, type TableSocket } from './room.ts';

export function socketServer(http: HttpServer, settings: Settings): TableServer {
  return new Server(http, {
    path: `/${SOCKET_PATH}`,
    // Polling would need every request of a client to reach the same process.
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: WIRE_LIMITS.messageBytes,
    pingInterval: 10_000,
    pingTimeout: 8000,
    allowRequest: ({ headers }, decide) => decide(null, isOwnOrigin(headers, settings)),
  });
}

/** A bucket that holds two seconds' worth, so that a burst of resent commands fits. */
function rateLimit(perSecond: number): () => boolean {
  let allowance = 2 * perSecond;
  let last = performance.now();
  return () => {
    const now = performance.now();
    allowance = Math.min(2 * perSecond, allowance + ((now - last) * perSecond) / 1000);
    last = now;
    return allowance >= 1 && allowance-- > 0;
  };
}

function listen(
  socket: TableSocket,
  table: LiveTable,
  seat: SeatId,
  { settings, logger, store }: Services,
): void {
  const isWithinRate = rateLimit(WIRE_LIMITS.messagesPerSecond * settings.RATE_LIMIT_FACTOR);

  socket.on('command', async (id, command) => {
    const hasId = commandId.safeParse(id).success;
    if (!isWithinRate()) {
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
    const verdict = await table.submit(id, command, seat);
    if (verdict.kind === 'refused') socket.emit('refused', id, verdict.problem);
    if (verdict.kind === 'repeated') socket.emit('repeated', id, verdict.seq);
  });

  socket.on('story', (before, reply) => {
    if (typeof reply !== 'function') return;
    if (!isWithinRate() || !storyCursor.safeParse(before).success) return reply(null);
    const { id, system, state } = table;
    if (!mayLook(state, seat)) return reply(null);
    pageBefore(store, { id, system, state, seat }, before).then(reply, (error: unknown) => {
      logger.error({ err: error }, 'The story could not be read');
      reply(null);
    });
  });

  socket.on('disconnect', () => table.dismiss(socket));
}

async function welcome(socket: TableSocket, services: Services): Promise<void> {
  const { headers, query } = socket.handshake;
  const membership = await membershipOf(services, headers, query.campaign, query.screen);
  if (!membership) return turnAway(socket);
  socket.data = membership.user
    ? { user: membership.user, session: services.identity.sessionOf(headers) }
    : { screen: String(query.screen) };
  const table = services.tables.get(membership);
  listen(socket, table, membership.seat, services);
  await table.admit(socket, membership.seat);
}

export function serveSockets(io: TableServer, services: Services): void {
  io.on('connection', (socket) =>
    welcome(socket, services).catch((error: unknown) => {
      services.logger.error({ err: error }, 'A table could not be opened');
      // Closing the transport, unlike disconnecting, makes the client try again.
      socket.conn.close();
    }),
  );
}

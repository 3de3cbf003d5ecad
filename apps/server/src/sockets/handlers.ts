// What a socket may say once it is connected.
import { fits, type SeatId } from '@riposte/engine';
import { commandEnvelope, commandId, storyCursor, token } from '@riposte/protocol';
import { membershipOf } from '../http/access.ts';
import { HttpError } from '../http/errors.ts';
import type { ConnectionLimit } from '../limits/connections.ts';
import { isTooDeep, TOO_DEEP } from '../limits/nesting.ts';
import type { Services } from '../services.ts';
import { isWorthLogging } from '../database/database-down.ts';
import { pageBefore } from '../story/reader.ts';
import { UNAVAILABLE, type LiveTable } from '../tables/live-table.ts';
import { mayLook, stall, turnAway, type TableSocket } from '../tables/room.ts';
import { passSignal } from './signals.ts';

const PAGES_AT_ONCE = 4;
/** About what a small move comes to when it is stored. */
const COMMIT_BYTES = 500;

function listen(
  socket: TableSocket,
  table: LiveTable,
  seat: SeatId,
  limit: ConnectionLimit,
  services: Services,
): void {
  const { logger, store, tables, metrics, settings, rates } = services;
  let pagesBeingRead = 0;

  socket.on('command', async (id, command) => {
    // The client sends it again to the next process.
    if (tables.isDraining) return;
    const hasId = fits(commandId, id);
    if (!limit.maySend()) {
      return (
        hasId &&
        socket.emit('refused', id, {
          code: 'limit',
          message: 'Too many moves at once. Wait a moment and try again.',
        })
      );
    }
    if (!hasId || !fits(commandEnvelope, command)) {
      const message = 'A command needs a random id of 12 to 40 letters and digits, and a type.';
      return socket.emit('refused', typeof id === 'string' ? id.slice(0, 40) : '', {
        code: 'malformed',
        message,
      });
    }
    if (isTooDeep(command)) return socket.emit('refused', id, { code: 'limit', message: TOO_DEEP });
    if (tables.isDiskLow) {
      const bytes = COMMIT_BYTES + Buffer.byteLength(JSON.stringify(command));
      const over = rates.trySpend('lowDiskBytesPerHour', limit.address, bytes);
      if (over) return socket.emit('refused', id, { code: 'limit', message: over.message });
    }
    const start = performance.now();
    const verdict = await table.submit(id, command, seat);
    if (settings.METRICS_TOKEN) {
      const outcome = verdict.kind === 'refused' ? verdict.problem.code : verdict.kind;
      metrics.commands.observe({ outcome }, (performance.now() - start) / 1000);
    }
    if (verdict.kind === 'refused') socket.emit('refused', id, verdict.problem);
    if (verdict.kind === 'repeated') socket.emit('repeated', id, verdict.seq);
  });

  socket.on('signal', (signal, reply) => {
    const problem = passSignal(table, seat, signal, services);
    if (typeof reply === 'function') reply(problem ?? null);
  });

  socket.on('story', (before, reply) => {
    if (typeof reply !== 'function') return;
    if (
      !limit.maySend() ||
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

async function admit(
  socket: TableSocket,
  limit: ConnectionLimit,
  services: Services,
): Promise<void> {
  if (!limit.mayOpen()) return stall(socket, 'You have too many tables open. Close some.');
  // A copy, so that the sign-in is looked up afresh, and not kept for as long as the socket.
  const [headers, { query }] = [{ ...socket.handshake.headers }, socket.handshake];
  const membership = await membershipOf(services, headers, query.campaign, query.screen);
  if (!membership) {
    const id = token.safeParse(query.campaign).data;
    const exists = id && (await services.store.campaigns.exists(id));
    return exists ? turnAway(socket) : turnAway(socket, 'gone');
  }
  const { id: campaign, seat, user } = membership;
  socket.data = user
    ? { user, session: (await services.identity.signInOf(headers))?.session, campaign, seat }
    : { screen: String(query.screen) };
  const table = services.tables.get(membership);
  listen(socket, table, seat, limit, services);
  await table.admit(socket, seat);
}

export const welcome = (socket: TableSocket, limit: ConnectionLimit, services: Services) =>
  admit(socket, limit, services).catch((error: unknown) => {
    if (error instanceof HttpError) return stall(socket, error.message);
    if (isWorthLogging(error)) services.logger.error({ err: error }, 'A table could not be opened');
    stall(socket, UNAVAILABLE);
  });

import { once } from 'node:events';
import type { IncomingMessage, Server } from 'node:http';
import type { Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { isForSocket } from '../sockets/socket-server.ts';

const REQUEST_PATIENCE_MS = 8000;
const SOCKET_PATIENCE_MS = 1000;

/** Follows a server's requests and sockets, so that it can stop without cutting any short. */
export function drainerOf(http: Server) {
  const [responses, sockets] = [new Set<Writable>(), new Set<Writable>()];
  const follow = (open: Set<Writable>, stream: Writable) =>
    open.add(stream.once('close', () => open.delete(stream)));
  // A poll waits for as long as nothing happens, like a socket.
  const onRequest = ({ url }: IncomingMessage, response: Writable) =>
    follow(isForSocket(url) ? sockets : responses, response);
  http.on('request', onRequest).on('upgrade', (_, socket) => follow(sockets, socket));

  const closed = (open: Set<Writable>, patience: number) =>
    Promise.race([
      Promise.allSettled([...open].map((stream) => once(stream, 'close'))),
      sleep(patience, undefined, { ref: false }),
    ]);

  return {
    /** Stops listening, which sends a proxy elsewhere, and waits for the requests under way. */
    async requests() {
      http.close();
      await closed(responses, REQUEST_PATIENCE_MS);
    },
    /** A sleeping phone never answers a goodbye. */
    async sockets() {
      await closed(sockets, SOCKET_PATIENCE_MS);
      for (const socket of sockets) socket.destroy();
    },
  };
}

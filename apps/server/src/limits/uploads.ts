import { WIRE_LIMITS } from '@riposte/protocol';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { HttpError } from '../http/errors.ts';

/** An upload is held whole in memory, so each books its size before a byte of it is read. */
export function uploadBudget() {
  const booked = new Set<{ from: string; bytes: number }>();
  const sum = (uploads: { bytes: number }[]) => uploads.reduce((all, { bytes }) => all + bytes, 0);

  return async ({ caller, headers, routeOptions, raw }: FastifyRequest, reply: FastifyReply) => {
    const { bodyLimit } = routeOptions;
    const bytes = Number(headers['content-length'] ?? bodyLimit);
    // One over the route's own limit is refused unread.
    if (bodyLimit <= WIRE_LIMITS.messageBytes || bytes > bodyLimit || raw.socket.destroyed) return;
    const from = caller.person ?? caller.address;
    const [upload, others] = [{ from, bytes }, [...booked]];
    if (
      bytes + sum(others) > WIRE_LIMITS.uploadingBytes ||
      bytes + sum(others.filter((other) => other.from === from)) > WIRE_LIMITS.personUploadingBytes
    )
      throw new HttpError(429, 'The server is busy with other uploads. Try again in a minute.');
    booked.add(upload);
    reply.raw.once('close', () => booked.delete(upload));
  };
}

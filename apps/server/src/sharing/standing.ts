// What a request may do for where it comes from: the host's own computer, its network, or the tunnel.
import type { IncomingMessage } from 'node:http';
import { isLoopback, type RouteName } from '@riposte/protocol';
import type { FastifyRequest } from 'fastify';
import { HttpError } from '../http/errors.ts';
import type { Settings } from '../settings.ts';
import { outsiderOf } from './gate.ts';

const NOT_FROM_OUTSIDE: unknown[] = [
  'startCampaign',
  'importCampaign',
  'copyCampaign',
  'startPractice',
] satisfies RouteName[];

const PASSED_ON = ['forwarded', 'x-forwarded-for', 'x-real-ip', 'cf-connecting-ip'];

export function checkOutsider({ raw, routeOptions }: FastifyRequest): void {
  if (outsiderOf(raw) && NOT_FROM_OUTSIDE.includes(routeOptions.schema?.operationId))
    throw new HttpError(
      403,
      "This address is for joining a table. New ones are made on the host's own network.",
    );
}

/** Whether it is from a browser on the computer that runs the server. */
export function isFromHost(request: IncomingMessage, settings: Settings): boolean {
  const { headers, socket } = request;
  // A proxy on this computer makes everyone look local.
  const mayBeProxied =
    settings.TRUST_PROXY || settings.PUBLIC_URL || PASSED_ON.some((name) => name in headers);
  if (outsiderOf(request) || mayBeProxied) return false;
  const from = socket.remoteAddress?.replace(/^::ffff:/, '') ?? '';
  // Not by any other name, since another site can point its own at this computer.
  const asked = URL.parse(`http://${headers.host}`)?.hostname ?? '';
  return isLoopback(from)
    ? isLoopback(asked)
    : asked === from && socket.remoteAddress === socket.localAddress;
}

import type { RouteName } from '@riposte/protocol';
import type { FastifyRequest } from 'fastify';
import { HttpError } from '../../http/errors.ts';
import { declared, type App } from '../../http/schemas.ts';
import { newId } from '../../ids.ts';
import { publicAddress } from '../../lan.ts';
import type { Services } from '../../services.ts';
import type { PushDevice } from '../../storage/notices/push-devices.ts';

/** These give a device a new sign-in in place of its old one. */
const RENEWING: unknown[] = ['signIn', 'changePassword', 'useSeatKey'] satisfies RouteName[];

function keepThroughSignIns(app: App, { identity, store: { pushDevices } }: Services): void {
  const before = new WeakMap<FastifyRequest, PushDevice>();
  app.addHook('preHandler', async (request) => {
    if (!RENEWING.includes(request.routeOptions.schema?.operationId)) return;
    const device = await pushDevices.of((await identity.signInOf(request.headers))?.session ?? '');
    if (device) before.set(request, device);
  });
  app.addHook('onSend', async (request) => {
    const device = before.get(request);
    if (!device) return;
    before.delete(request);
    const { session, home, subscription, zone, quiet } = device;
    const signIn = await identity.signInOf(request.headers);
    if (signIn && signIn.session !== session)
      await pushDevices.set(signIn.session, home, { subscription, zone, quiet });
  });
}

export function pushRoutes(app: App, services: Services): void {
  const { identity, notices, store } = services;
  const { pushDevices } = store;
  const config = { rateLimit: 'noticesPerMinute' } as const;
  keepThroughSignIns(app, services);

  async function sessionOf({ headers }: FastifyRequest): Promise<string> {
    const signIn = await identity.signInOf(headers);
    if (!signIn) throw new HttpError(403, 'Join a table first.');
    return signIn.session;
  }

  app.route({
    ...declared('push'),
    async handler(request) {
      const device = await pushDevices.of(await sessionOf(request));
      return {
        key: (await notices.pusher.keys()).publicKey,
        device: device ? { zone: device.zone, quiet: device.quiet } : null,
      };
    },
  });

  app.route({
    ...declared('setPush'),
    config,
    async handler(request) {
      const session = await sessionOf(request);
      await notices.pusher.check(request.body.subscription);
      const home = publicAddress(services);
      const cameBy = home && new URL(home).origin === request.headers.origin ? home : '';
      await pushDevices.set(session, cameBy, request.body);
      return {};
    },
  });

  app.route({
    ...declared('endPush'),
    async handler(request) {
      await pushDevices.remove(await sessionOf(request));
      return {};
    },
  });

  app.route({
    ...declared('testPush'),
    config,
    async handler(request) {
      const device = await pushDevices.of(await sessionOf(request));
      if (!device) throw new HttpError(409, 'Notifications are off for this device.');
      const body = 'Notifications work on this device.';
      const notice = { id: newId(), tag: 'test', title: 'Riposte', body, path: '' };
      return { problem: (await notices.pusher.push(device, notice)).problem };
    },
  });
}

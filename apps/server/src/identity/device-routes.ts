import { replies, token } from '@riposte/protocol';
import { z } from 'zod';
import type { Services } from '../services.ts';
import { HttpError } from '../http/errors.ts';
import type { App } from '../http/schemas.ts';

export function deviceRoutes(app: App, { identity, devices, tables }: Services): void {
  app.get(
    '/devices',
    {
      schema: {
        operationId: 'devices',
        summary: 'The devices that are signed in as you, or that share a seat of yours',
        response: { 200: replies.devices },
      },
    },
    async ({ headers }) => {
      const signIn = await identity.signInOf(headers);
      return signIn ? devices.list(signIn) : [];
    },
  );

  app.delete(
    '/devices/:id',
    {
      schema: {
        operationId: 'endDevice',
        summary: 'End another of your devices, and every link to your seats that is still unused',
        params: z.object({ id: token }),
        response: { 200: replies.done },
      },
    },
    async ({ headers, params: { id } }) => {
      const signIn = await identity.signInOf(headers);
      if (!signIn) throw new HttpError(403, 'This device is not signed in.');
      if (id === signIn.session) throw new HttpError(409, 'That is this device.');
      tables.recheck(...(await devices.end(signIn.user, id)));
      return {};
    },
  );
}

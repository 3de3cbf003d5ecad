import type { Services } from '../services.ts';
import { HttpError } from '../http/errors.ts';
import { declared, type App } from '../http/schemas.ts';

export function deviceRoutes(app: App, { identity, devices, tables }: Services): void {
  app.route({
    ...declared('devices'),
    handler: async ({ headers }) => {
      const signIn = await identity.signInOf(headers);
      return signIn ? devices.list(signIn) : [];
    },
  });

  app.route({
    ...declared('endDevice'),
    handler: async ({ headers, params: { id } }) => {
      const signIn = await identity.signInOf(headers);
      if (!signIn) throw new HttpError(403, 'This device is not signed in.');
      if (id === signIn.session) throw new HttpError(409, 'That is this device.');
      tables.recheck(...(await devices.end(signIn.user, id)));
      return {};
    },
  });
}

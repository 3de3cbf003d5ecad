import { parseSheets, refuse } from '@riposte/engine';
import { sizeInWords, WIRE_LIMITS } from '@riposte/protocol';
import type { Services } from '../services.ts';
import { systemNamed } from '../tables/systems.ts';
import { HttpError } from '../http/errors.ts';
import { checkDisk } from './space.ts';
import { declared, type App } from '../http/schemas.ts';

export function savedRoutes(app: App, { identity, store }: Services): void {
  const { saved } = store;

  app.route({
    ...declared('saved'),
    handler: async ({ headers, params }) =>
      saved.list((await identity.userOf(headers)) ?? '', systemNamed(params.system).id),
  });

  app.route({
    ...declared('save'),
    handler: async ({ headers, params, body: { title, sheets } }) => {
      const [system, user] = [systemNamed(params.system), await identity.userOf(headers)];
      if (!user) throw new HttpError(403, 'Start a table first.');
      const { count, bytes } = await saved.sizeOf(user, system.id);
      if (count >= WIRE_LIMITS.savedPerSystem || bytes >= WIRE_LIMITS.savedBytes)
        refuse(
          `You can save ${WIRE_LIMITS.savedPerSystem} of these, and ${sizeInWords(WIRE_LIMITS.savedBytes)} in all.`,
          'limit',
        );
      await checkDisk(store);
      await saved.add(user, system.id, title, parseSheets(system, sheets));
      return {};
    },
  });

  app.route({
    ...declared('unsave'),
    handler: async ({ headers, params }) => {
      await saved.remove((await identity.userOf(headers)) ?? '', params.id);
      return {};
    },
  });
}

import { parseSheets, refuse } from '@riposte/engine';
import { replies, saving, sizeInWords, token, WIRE_LIMITS } from '@riposte/protocol';
import { z } from 'zod';
import type { Services } from '../services.ts';
import { systemNamed } from '../tables/systems.ts';
import { HttpError } from '../http/errors.ts';
import { checkDisk } from './creating.ts';
import type { App } from '../http/schemas.ts';

const bySystem = z.object({ system: z.string() });

export function savedRoutes(app: App, { identity, store }: Services): void {
  const { saved } = store;

  app.get(
    '/saved/:system',
    {
      schema: {
        operationId: 'saved',
        summary: 'Your saved foes and encounters',
        params: bySystem,
        response: { 200: replies.savedFoes },
      },
    },
    async ({ headers, params }) =>
      saved.list((await identity.userOf(headers)) ?? '', systemNamed(params.system).id),
  );

  app.post(
    '/saved/:system',
    {
      schema: {
        operationId: 'save',
        summary: 'Save a foe or an encounter',
        params: bySystem,
        body: saving,
        response: { 200: replies.done },
      },
    },
    async ({ headers, params, body: { title, sheets } }) => {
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
  );

  app.delete(
    '/saved/:system/:id',
    {
      schema: {
        operationId: 'unsave',
        summary: 'Remove a saved foe or encounter',
        params: bySystem.extend({ id: token }),
        response: { 200: replies.done },
      },
    },
    async ({ headers, params }) => {
      await saved.remove((await identity.userOf(headers)) ?? '', params.id);
      return {};
    },
  );
}

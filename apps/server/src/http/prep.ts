import { parse, parseSheets, pictureId, picturesIn, refuse, viewFor } from '@riposte/engine';
import { saving, token, WIRE_LIMITS } from '@riposte/protocol';
import type { FastifyInstance } from 'fastify';
import { preparedPicture } from '../files/pictures.ts';
import type { Services } from '../services.ts';
import { STORAGE_FULL } from '../storage/usage.ts';
import { systemNamed } from '../tables/systems.ts';
import { vantageOf, type WithId } from './access.ts';
import { HttpError } from './errors.ts';

export function pictureRoutes(app: FastifyInstance, services: Services): void {
  const { pictures, usage } = services.store;

  app.post<WithId>(
    '/campaigns/:id/pictures',
    // Checked before the body is read as well, so that a stranger's upload costs nothing.
    {
      bodyLimit: WIRE_LIMITS.pictureBytes,
      onRequest: async (request) => void (await vantageOf(services, request, 'narrator')),
    },
    async (request) => {
      const { id, state } = await vantageOf(services, request, 'narrator');
      if (!(request.body instanceof Buffer))
        throw new HttpError(415, 'Send the picture as application/octet-stream.');
      if ((await pictures.tidy(id, picturesIn(state))) >= WIRE_LIMITS.picturesPerCampaign) {
        refuse(`A campaign holds ${WIRE_LIMITS.picturesPerCampaign} pictures.`, 'limit');
      }
      if (await usage.isFullAt(id)) refuse(STORAGE_FULL, 'limit');
      return { picture: await pictures.add(id, await preparedPicture(request.body)) };
    },
  );

  app.get<{ Params: { id: string; picture: string } }>(
    '/campaigns/:id/pictures/:picture',
    async (request, reply) => {
      const { id, state, seat } = await vantageOf(services, request, 'screen');
      const picture = parse(pictureId, request.params.picture);
      // The narrator may also see a picture that they have only just chosen, which nothing refers to yet.
      const isTheirs =
        picturesIn(viewFor(state, seat)).includes(picture) ||
        (seat === state.campaign.narrator && !picturesIn(state).includes(picture));
      const webp = isTheirs && (await pictures.get(id, picture));
      if (!webp) throw new HttpError(404, 'There is no such picture.');
      return reply
        .type('image/webp')
        .header('cache-control', 'private, max-age=3600')
        .header('vary', 'cookie')
        .send(webp);
    },
  );
}

export function savedRoutes(app: FastifyInstance, { identity, store: { saved } }: Services): void {
  type BySystem = { Params: { system: string; id: string } };

  app.get<BySystem>('/saved/:system', async ({ headers, params }) =>
    saved.list((await identity.userOf(headers)) ?? '', systemNamed(params.system).id),
  );

  app.post<BySystem>('/saved/:system', async ({ headers, params, body }) => {
    const [system, user, { title, sheets }] = [
      systemNamed(params.system),
      await identity.userOf(headers),
      parse(saving, body),
    ];
    if (!user) throw new HttpError(403, 'Start a table first.');
    if ((await saved.list(user, system.id)).length >= WIRE_LIMITS.savedPerSystem)
      refuse(`You can save ${WIRE_LIMITS.savedPerSystem} of these.`, 'limit');
    await saved.add(user, system.id, title, parseSheets(system, sheets));
    return {};
  });

  app.delete<BySystem>('/saved/:system/:id', async ({ headers, params }) => {
    await saved.remove((await identity.userOf(headers)) ?? '', parse(token, params.id));
    return {};
  });
}

import { pictureId, picturesIn, refuse, viewFor } from '@riposte/engine';
import { WIRE_LIMITS } from '@riposte/protocol';
import { z } from 'zod';
import { preparedPicture } from './preparing.ts';
import type { Services } from '../services.ts';
import { STORAGE_FULL } from '../storage/usage.ts';
import { seatContextOf } from '../http/access.ts';
import { HttpError } from '../http/errors.ts';
import { checkDisk } from '../campaigns/creating.ts';
import { gives, takesFile, type App } from '../http/schemas.ts';

export function pictureRoutes(app: App, services: Services): void {
  const { pictures, usage } = services.store;

  app.post(
    '/campaigns/:id/pictures',
    {
      bodyLimit: WIRE_LIMITS.pictureBytes,
      config: { access: 'narrator' },
      // Checked before the body is read as well, so that a stranger's upload costs nothing.
      onRequest: async (request) => void (await seatContextOf(services, request, 'narrator')),
      schema: {
        operationId: 'addPicture',
        summary: 'Upload a picture, for a scene or a handout to refer to',
        ...takesFile,
        response: { 200: z.object({ picture: pictureId }) },
      },
    },
    async ({ seatContext: { id }, body, caller }) => {
      if ((await pictures.count(id)) >= WIRE_LIMITS.picturesPerCampaign)
        refuse(`A campaign holds ${WIRE_LIMITS.picturesPerCampaign} pictures.`, 'limit');
      await checkDisk(services.store);
      if ((await usage.at(id)).isFull) refuse(STORAGE_FULL, 'limit');
      return { picture: await pictures.add(id, await preparedPicture(body, caller.person)) };
    },
  );

  app.get(
    '/campaigns/:id/pictures/:picture',
    {
      config: { access: 'screen' },
      schema: {
        operationId: 'picture',
        summary: 'A picture that you may see',
        params: z.object({ id: z.string(), picture: pictureId }),
        response: gives('image/webp'),
      },
    },
    async ({ seatContext: { id, state, seat }, params: { picture } }, reply) => {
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

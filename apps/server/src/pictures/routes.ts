import { picturesIn, refuse, viewFor } from '@riposte/engine';
import { WIRE_LIMITS } from '@riposte/protocol';
import { LightCopies } from './light-copies.ts';
import { preparedPicture } from './preparing.ts';
import type { Services } from '../services.ts';
import { STORAGE_FULL } from '../storage/usage.ts';
import { seatContextOf } from '../http/access.ts';
import { HttpError } from '../http/errors.ts';
import { checkDisk } from '../campaigns/creating.ts';
import { declared, type App } from '../http/schemas.ts';

export function pictureRoutes(app: App, services: Services): void {
  const { pictures, usage } = services.store;
  const copies = new LightCopies(pictures);

  app.route({
    ...declared('addPicture'),
    bodyLimit: WIRE_LIMITS.pictureBytes,
    config: { access: 'narrator' },
    // Checked before the body is read as well, so that a stranger's upload costs nothing.
    onRequest: async (request) => void (await seatContextOf(services, request, 'narrator')),
    handler: async ({ seatContext: { id }, body, caller }) => {
      if ((await pictures.count(id)) >= WIRE_LIMITS.picturesPerCampaign)
        refuse(`A campaign holds ${WIRE_LIMITS.picturesPerCampaign} pictures.`, 'limit');
      await checkDisk(services.store);
      if ((await usage.at(id)).isFull) refuse(STORAGE_FULL, 'limit');
      return { picture: await pictures.add(id, await preparedPicture(body, caller.person)) };
    },
  });

  app.route({
    ...declared('picture'),
    config: { access: 'screen' },
    handler: async ({ seatContext: { id, state, seat }, params: { picture }, query }, reply) => {
      // The narrator may also see a picture that they have only just chosen, which nothing refers to yet.
      const isTheirs =
        picturesIn(viewFor(state, seat)).includes(picture) ||
        (seat === state.campaign.narrator && !picturesIn(state).includes(picture));
      const webp = isTheirs && (await (query.size ? pictures : copies).get(id, picture));
      if (!webp) throw new HttpError(404, 'There is no such picture.');
      return reply
        .type('image/webp')
        .header('cache-control', 'private, max-age=3600')
        .header('vary', 'cookie')
        .send(webp);
    },
  });
}

import { isPortrait, maySeePicture, picturesIn, portraitPrefix, refuse } from '@riposte/engine';
import { WIRE_LIMITS } from '@riposte/protocol';
import { LightCopies } from './light-copies.ts';
import { preparedPicture, preparedPortrait } from './preparing.ts';
import type { Services } from '../services.ts';
import { seatContextOf, tableOf } from '../http/access.ts';
import { playerObjection } from '../tables/quota.ts';
import { HttpError } from '../http/errors.ts';
import { checkRoom } from '../campaigns/space.ts';
import { declared, type App } from '../http/schemas.ts';

export function pictureRoutes(app: App, services: Services): void {
  const { pictures, usage } = services.store;
  const copies = new LightCopies(pictures);

  async function checkRoomForOne(id: string): Promise<void> {
    if ((await pictures.count(id)) >= WIRE_LIMITS.picturesPerCampaign)
      refuse(`A campaign holds ${WIRE_LIMITS.picturesPerCampaign} pictures.`, 'limit');
    await checkRoom(services.store, id);
  }

  app.route({
    ...declared('addPicture'),
    bodyLimit: WIRE_LIMITS.pictureBytes,
    config: { access: 'narrator' },
    // Checked before the body is read as well, so that a stranger's upload costs nothing.
    onRequest: async (request) => void (await seatContextOf(services, request, 'narrator')),
    handler: async ({ seatContext: { id }, body, caller }) => {
      await checkRoomForOne(id);
      return { picture: await pictures.add(id, await preparedPicture(body, caller.person)) };
    },
  });

  app.route({
    ...declared('addPortrait'),
    bodyLimit: WIRE_LIMITS.portraitBytes,
    config: { access: 'seated', rateLimit: 'portraitsPerMinute' },
    async onRequest(request) {
      const { state, seat } = await seatContextOf(services, request, 'seated');
      if (state.campaign.seats[seat]?.watching)
        throw new HttpError(403, 'Spectators have no character to give a portrait.');
    },
    async handler({ seatContext, body, caller }) {
      const { id, seat, state } = seatContext;
      const isPlayer = seat !== state.campaign.narrator;
      await checkRoomForOne(id);
      const objection = isPlayer && playerObjection(await usage.chargesAt(id), seat);
      if (objection) refuse(objection, 'limit');

      const [webp, prefix] = [await preparedPortrait(body, caller.person), portraitPrefix(seat)];
      const portrait = await pictures.add(id, webp, prefix);
      if (isPlayer) await usage.charge(id, new Map([[seat, webp.length]]));
      // A spare may have come into use while this one was being decoded.
      const inUse = picturesIn(await tableOf(services, seatContext).current());
      await pictures.dropSpares(id, prefix, [portrait, ...inUse], WIRE_LIMITS.sparePortraits - 1);
      return { portrait };
    },
  });

  app.route({
    ...declared('picture'),
    config: { access: 'screen' },
    handler: async ({ seatContext: { id, state, seat }, params: { picture }, query }, reply) => {
      const source = query.size || isPortrait(picture) ? pictures : copies;
      const webp = maySeePicture(state, seat, picture) && (await source.get(id, picture));
      if (!webp) throw new HttpError(404, 'There is no such picture.');
      return reply
        .type('image/webp')
        .header('cache-control', 'private, max-age=3600')
        .header('vary', 'cookie')
        .send(webp);
    },
  });
}

import type { SeatOffer } from '@riposte/protocol';
import type { FastifyRequest } from 'fastify';
import { reachOf } from '../lan.ts';
import type { Services } from '../services.ts';
import { membershipOf } from '../http/access.ts';
import { HttpError } from '../http/errors.ts';
import { declared, type App } from '../http/schemas.ts';

const spent = () =>
  new HttpError(404, 'This link has been used, or is more than an hour old. Make a new one.');

/** A link gives the device that opens it one seat, and joins no identities, so a stranger's link can take nothing. */
export function seatLinkRoutes(app: App, services: Services): void {
  const { identity, store, tables } = services;

  async function offerTo({ params, headers }: FastifyRequest<{ Params: { id: string } }>) {
    const link = await store.invites.byLink(params.id);
    const campaign = link && (await tables.get(link).current()).campaign;
    const seat = link && campaign?.seats[link.seat];
    if (!link || !campaign || !seat) throw spent();
    const held = campaign.seats[(await membershipOf(services, headers, link.id))?.seat ?? ''];
    if (held && held.id !== seat.id && held.id === campaign.narrator) {
      throw new HttpError(
        409,
        'This device narrates that table. Open the link in another browser.',
      );
    }
    const offer: SeatOffer = {
      name: campaign.name,
      seat: seat.name,
      replaces: held && held.id !== seat.id ? held.name : null,
    };
    return { link, offer };
  }

  app.route({
    ...declared('seatLink'),
    config: { access: 'seated' },
    handler: async ({ seatContext: { id, seat }, raw }) => ({
      token: await store.invites.issueLink(id, seat),
      ...reachOf(services, raw),
    }),
  });

  // Looking does not use a link up, since chat apps open links to preview them.
  app.route({
    ...declared('seatOffer'),
    handler: async (request) => (await offerTo(request)).offer,
  });

  app.route({
    ...declared('takeSeat'),
    handler: async (request, reply) => {
      const { link } = await offerTo(request);
      const user = await identity.userOrNewGuest(reply);
      if (!(await store.invites.spendLink(request.params.id))) throw spent();
      await store.members.grantSeat(link.id, user, link.seat);
      return { campaign: link.id };
    },
  });
}

import { SHARED_SCREEN, type Campaign } from '@riposte/engine';
import { token, type Invite } from '@riposte/protocol';
import type { FastifyRequest } from 'fastify';
import { reachOf } from '../lan.ts';
import type { Services } from '../services.ts';
import type { Membership } from '../storage/members.ts';
import { membershipOf } from '../http/access.ts';
import { HttpError } from '../http/errors.ts';
import { declared, type App } from '../http/schemas.ts';

const mustAsk = ({ removed }: Campaign, membership?: Membership) =>
  Boolean(membership && (membership.mustAsk || removed.some(({ id }) => id === membership.seat)));

export function inviteRoutes(app: App, services: Services): void {
  const { identity, store, tables, guesses, rates, seatKeys } = services;

  async function invitedTo(invite: string) {
    const campaign = token.safeParse(invite).success && (await store.invites.byInvite(invite));
    if (!campaign)
      throw new HttpError(
        404,
        'This invite link does not lead to a table. Its narrator has replaced the link, or deleted the table.',
      );
    return campaign;
  }

  async function inviteTo({ seatContext: { id }, raw }: FastifyRequest): Promise<Invite> {
    const { invite, screen, code } = await store.invites.of(id);
    return { token: invite, screen, code, ...reachOf(services, raw) };
  }

  app.route({
    ...declared('invite'),
    config: { access: 'screen' },
    handler: async (request) => {
      const { seatContext } = request;
      const { narrator, door } = seatContext.state.campaign;
      if (seatContext.seat === SHARED_SCREEN ? !door.inviteOnScreen : seatContext.seat !== narrator)
        throw new HttpError(403, 'Only the narrator can invite people.');
      return inviteTo(request);
    },
  });

  app.route({
    ...declared('replaceInvite'),
    config: { access: 'narrator' },
    handler: async (request) => {
      const { seatContext } = request;
      await store.invites.replace(seatContext.id);
      await tables.accessChanged(seatContext.id);
      return inviteTo(request);
    },
  });

  app.route({
    ...declared('issueCode'),
    config: { access: 'narrator' },
    handler: async (request) => {
      await store.invites.issueCode(request.seatContext.id);
      return inviteTo(request);
    },
  });

  app.route({
    ...declared('tryCode'),
    handler: async ({ body: { code }, caller }) => {
      const invite = await guesses.attempt('code', caller, () => store.invites.inviteForCode(code));
      if (!invite)
        throw new HttpError(
          404,
          'That code does not lead to a table. Check it with your narrator: a code lasts an hour.',
        );
      return { token: invite };
    },
  });

  app.route({
    ...declared('invitation'),
    handler: async (request) => {
      const ref = await invitedTo(request.params.id);
      const { campaign } = await tables.get(ref).current();
      const { name, seats, narrator, door, asking } = campaign;
      const membership = await membershipOf(services, request.headers, ref.id);
      const players = door.locked
        ? []
        : Object.values(seats).filter(
            ({ id, claims, watching }) => id !== narrator && !claims && !watching,
          );
      const keyed = await seatKeys.seatsAt(ref.id);
      return {
        campaign: ref.id,
        name,
        system: ref.system,
        look: campaign.look,
        players: players.map(({ id, name }) => ({
          id,
          name,
          ...(keyed.has(id) && { hasKey: true as const }),
        })),
        locked: door.locked,
        spectators: door.spectators,
        seated: Boolean(membership && seats[membership.seat]),
        mustAsk: mustAsk(campaign, membership),
        asking: asking.some(({ id }) => id === membership?.seat),
      };
    },
  });

  app.route({
    ...declared('join'),
    handler: async (request, reply) => {
      const ref = await invitedTo(request.params.id);
      const user = await identity.userOrNewGuest(reply);
      let seat = await store.members.reserveSeat(ref.id, user);
      const { campaign } = await tables.get(ref).current();
      // Joining twice is not an error: the second time leads to the same seat.
      if (campaign.seats[seat]) return { campaign: ref.id };

      const isAsking = mustAsk(campaign, await store.members.find(ref.id, user));
      if (campaign.asking.some(({ id }) => id === seat))
        return { campaign: ref.id, asking: true as const };
      if (isAsking) {
        rates.spend('returnsAskedPerHour', `${user} ${ref.id}`);
        seat = await store.members.narrowSeat(ref.id, user, seat);
      }
      const type = isAsking ? 'askToReturn' : 'takeSeat';
      const verdict = await tables.get(ref).submitOnce({ type, seat, ...request.body });
      if (verdict.kind === 'refused' && !tables.get(ref).state.campaign.seats[seat])
        throw HttpError.from(verdict.problem);
      return { campaign: ref.id, ...(isAsking && { asking: true as const }) };
    },
  });
}

import { parse } from '@riposte/engine';
import { joining, token, type Invitation, type Invite } from '@riposte/protocol';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { lanHost } from '../lan.ts';
import type { Services } from '../services.ts';
import { HttpError } from './errors.ts';

type WithId = { Params: { id: string } };

export function inviteRoutes(
  app: FastifyInstance,
  { identity, store, tables, settings, interfaces }: Services,
): void {
  async function invitedTo({ params }: FastifyRequest<WithId>) {
    const campaign =
      token.safeParse(params.id).success && (await store.campaigns.byInvite(params.id));
    if (!campaign)
      throw new HttpError(
        404,
        'This invite link does not lead to a table. Ask your narrator for a new one.',
      );
    return campaign;
  }

  async function membershipOf({ headers }: FastifyRequest, campaign: string) {
    const user = await identity.userOf(headers);
    return user && token.safeParse(campaign).success
      ? store.campaigns.membership(campaign, user)
      : undefined;
  }

  app.get<WithId>('/campaigns/:id/invite', async (request): Promise<Invite> => {
    const membership = await membershipOf(request, request.params.id);
    if (
      !membership ||
      (await tables.get(membership).current()).campaign.narrator !== membership.seat
    ) {
      throw new HttpError(403, 'Only the narrator can invite people.');
    }
    return {
      token: membership.invite,
      publicUrl: settings.PUBLIC_URL ?? null,
      lanHost: lanHost(settings.HOST, interfaces()),
    };
  });

  app.get<WithId>('/invites/:id', async (request): Promise<Invitation> => {
    const ref = await invitedTo(request);
    const { name, seats, narrator } = (await tables.get(ref).current()).campaign;
    const membership = await membershipOf(request, ref.id);
    const players = Object.values(seats).filter(({ id, claims }) => id !== narrator && !claims);
    return {
      campaign: ref.id,
      name,
      system: ref.system,
      players,
      seated: Boolean(membership && seats[membership.seat]),
    };
  });

  app.post<WithId>('/invites/:id', async (request, reply) => {
    const fields = parse(joining, request.body);
    const ref = await invitedTo(request);
    const seat = await store.campaigns.reserveSeat(ref.id, await identity.userOrNewGuest(reply));
    const verdict = await tables.get(ref).submitAsServer({ type: 'takeSeat', seat, ...fields });
    // Joining twice is not an error: the second time leads to the same seat.
    if (verdict.kind === 'refused' && !(await tables.get(ref).current()).campaign.seats[seat]) {
      await store.campaigns.markRemoved(ref.id, seat);
      throw HttpError.from(verdict.problem);
    }
    return { campaign: ref.id };
  });
}

import { parse, SHARED_SCREEN } from '@riposte/engine';
import { joining, spokenCode, token, type Invitation, type Invite } from '@riposte/protocol';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { reachOf } from '../lan.ts';
import type { Services } from '../services.ts';
import type { Vantage } from '../story/reader.ts';
import { membershipOf, vantageOf, type WithId } from './access.ts';
import { HttpError } from './errors.ts';

export function inviteRoutes(app: FastifyInstance, services: Services): void {
  const { identity, store, tables, guesses } = services;

  async function invitedTo({ params }: FastifyRequest<WithId>) {
    const campaign = token.safeParse(params.id).success && (await store.doors.byInvite(params.id));
    if (!campaign)
      throw new HttpError(
        404,
        'This invite link does not lead to a table. Ask your narrator for a new one.',
      );
    return campaign;
  }

  async function inviteTo({ id }: Vantage): Promise<Invite> {
    const { invite, screen, code } = await store.doors.of(id);
    return { token: invite, screen, code, ...reachOf(services) };
  }

  app.get<WithId>('/campaigns/:id/invite', async (request) => {
    const vantage = await vantageOf(services, request, 'screen');
    const { narrator, door } = vantage.state.campaign;
    if (vantage.seat === SHARED_SCREEN ? !door.inviteOnScreen : vantage.seat !== narrator)
      throw new HttpError(403, 'Only the narrator can invite people.');
    return inviteTo(vantage);
  });

  app.post<WithId>('/campaigns/:id/invite', async (request) => {
    const vantage = await vantageOf(services, request, 'narrator');
    await store.doors.replace(vantage.id);
    await tables.doorsChanged(vantage.id);
    return inviteTo(vantage);
  });

  app.post<WithId>('/campaigns/:id/code', async (request) => {
    const vantage = await vantageOf(services, request, 'narrator');
    await store.doors.issueCode(vantage.id);
    return inviteTo(vantage);
  });

  app.post('/codes', async ({ body, ip }) => {
    const { code } = parse(spokenCode, body);
    const invite = await guesses.attempt([`code ${ip}`], () => store.doors.inviteForCode(code));
    if (!invite)
      throw new HttpError(
        404,
        'That code does not lead to a table. Check it with your narrator: a code lasts an hour.',
      );
    return { token: invite };
  });

  app.get<WithId>('/invites/:id', async (request): Promise<Invitation> => {
    const ref = await invitedTo(request);
    const { name, seats, narrator, door } = (await tables.get(ref).current()).campaign;
    const membership = await membershipOf(services, request.headers, ref.id);
    const players = door.locked
      ? []
      : Object.values(seats).filter(
          ({ id, claims, watching }) => id !== narrator && !claims && !watching,
        );
    return {
      campaign: ref.id,
      name,
      system: ref.system,
      players,
      locked: door.locked,
      spectators: door.spectators,
      seated: Boolean(membership && seats[membership.seat]),
    };
  });

  app.post<WithId>('/invites/:id', async (request, reply) => {
    const fields = parse(joining, request.body);
    const ref = await invitedTo(request);
    const seat = await store.members.reserveSeat(ref.id, await identity.userOrNewGuest(reply));
    const verdict = await tables.get(ref).submitOnce({ type: 'takeSeat', seat, ...fields });
    // Joining twice is not an error: the second time leads to the same seat.
    if (verdict.kind === 'refused' && !tables.get(ref).state.campaign.seats[seat])
      throw HttpError.from(verdict.problem);
    return { campaign: ref.id };
  });
}

import type { IncomingHttpHeaders } from 'node:http';
import { SHARED_SCREEN, type SeatId, type SharedCommand } from '@riposte/engine';
import { token } from '@riposte/protocol';
import type { FastifyRequest } from 'fastify';
import type { Services } from '../services.ts';
import type { Membership } from '../storage/members.ts';
import type { SeatContext } from '../story/reader.ts';
import type { LiveTable } from '../tables/live-table.ts';
import { mayLook } from '../tables/room.ts';
import { HttpError } from './errors.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Who may use a route under /campaigns/:id. */
    access?: Access;
  }
  interface FastifyRequest {
    /** The caller's seat and table, on a route that names its `access`. */
    seatContext: SeatContext;
  }
}

/** The seat that a cookie or a shared screen's key leads to. Whether it is still at the table is for the state to say. */
export async function membershipOf(
  { identity, store }: Services,
  headers: IncomingHttpHeaders,
  campaignId: unknown,
  screenKey?: unknown,
): Promise<Membership | undefined> {
  const campaign = token.safeParse(campaignId).data;
  if (!campaign) return undefined;
  if (screenKey !== undefined) {
    const ref = await store.invites.byScreen(campaign, token.safeParse(screenKey).data ?? '');
    return ref && { ...ref, seat: SHARED_SCREEN };
  }
  const user = await identity.userOf(headers);
  return user ? store.members.find(campaign, user) : undefined;
}

/** From the narrowest to the widest. `screen` is anyone seated, and the shared screen too. */
export type Access = 'narrator' | 'seated' | 'screen';

/** The gate of every route under /campaigns/:id. */
export async function seatContextOf(
  services: Services,
  request: FastifyRequest,
  access: Access,
): Promise<SeatContext> {
  const { screen } = request.query as { screen?: unknown };
  const membership = await membershipOf(
    services,
    request.headers,
    (request.params as { id?: unknown }).id,
    access === 'screen' ? screen : undefined,
  );
  const table = membership && services.tables.get(membership);
  const state = await table?.current();
  if (!membership || !table || !state || !mayLook(state, membership.seat))
    throw new HttpError(403, 'You have no seat at this table.');
  if (access === 'narrator' && state.campaign.narrator !== membership.seat)
    throw new HttpError(403, 'Only the narrator can do that.');
  return { id: table.id, system: table.system, state, seat: membership.seat };
}

export const tableOf = ({ tables }: Services, { id, system }: SeatContext) =>
  tables.get({ id, system: system.id });

/** A route's command, whose refusal is the route's answer. */
export async function submitOrRefuse(table: LiveTable, command: SharedCommand, seat?: SeatId) {
  const verdict = await table.submitOnce(command, seat);
  if (verdict.kind === 'refused') throw HttpError.from(verdict.problem);
}

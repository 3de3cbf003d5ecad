import { campaignChanges, newCampaign, replies } from '@riposte/protocol';
import { FIRST_SEAT } from '../ids.ts';
import type { Services } from '../services.ts';
import { systemNamed } from '../tables/systems.ts';
import { tableOf } from '../http/access.ts';
import { HttpError } from '../http/errors.ts';
import { checkNarratorKey, createCampaign, FirstCommits } from './creating.ts';
import type { App } from '../http/schemas.ts';

export function campaignRoutes(app: App, services: Services): void {
  const { identity, accounts, store, tables, settings } = services;

  app.get(
    '/campaigns',
    {
      schema: {
        operationId: 'dashboard',
        summary: 'Your campaigns',
        response: { 200: replies.dashboard },
      },
    },
    async ({ headers }) => {
      const user = await identity.userOf(headers);
      const campaigns = user ? await store.members.campaignsOf(user) : [];
      return {
        campaigns: await Promise.all(
          campaigns.map(async ({ seat, ...campaign }) => ({
            ...campaign,
            here: await tables.namesPresent(campaign, seat),
          })),
        ),
        needsKey: Boolean(settings.NARRATOR_KEY),
        account: (user && (await accounts.nameOf(user))) ?? null,
      };
    },
  );

  app.post(
    '/campaigns',
    {
      schema: {
        operationId: 'startCampaign',
        summary: 'Start a campaign, as its narrator',
        body: newCampaign,
        response: { 201: replies.opened },
      },
    },
    async ({ body, caller }, reply) => {
      const system = systemNamed(body.system);
      await checkNarratorKey(services, caller, body.key);
      const first = new FirstCommits(system);
      first.send(null, { type: 'foundCampaign', name: body.name, narrator: FIRST_SEAT });
      return createCampaign(services, reply, (user) =>
        store.campaigns.create(user, system, first.state, first.log),
      );
    },
  );

  app.patch(
    '/campaigns/:id',
    {
      config: { access: 'seated' },
      schema: {
        operationId: 'changeCampaign',
        summary: 'Archive a campaign for yourself or, as its narrator, rename it',
        body: campaignChanges,
        response: { 200: replies.done },
      },
    },
    async ({ seatContext, body: { name, archived } }, reply) => {
      const table = tableOf(services, seatContext);
      const verdict =
        name && (await table.submitOnce({ type: 'renameCampaign', name }, seatContext.seat));
      if (verdict && verdict.kind === 'refused') throw HttpError.from(verdict.problem);
      if (archived !== undefined)
        await store.members.setArchived(
          seatContext.id,
          await identity.userOrNewGuest(reply),
          archived,
        );
      return {};
    },
  );

  app.delete(
    '/campaigns/:id',
    {
      config: { access: 'narrator' },
      schema: {
        operationId: 'deleteCampaign',
        summary: 'Delete a campaign for everyone, for good',
        response: { 200: replies.done },
      },
    },
    async ({ seatContext }) => {
      await tableOf(services, seatContext).destroy();
      await tables.accessChanged(seatContext.id);
      await store.disk.erase();
      return {};
    },
  );
}

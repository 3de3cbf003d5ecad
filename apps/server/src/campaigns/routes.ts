import { FIRST_SEAT } from '../ids.ts';
import type { Services } from '../services.ts';
import { outsiderOf } from '../sharing/gate.ts';
import { systemNamed } from '../tables/systems.ts';
import { submitOrRefuse, tableOf } from '../http/access.ts';
import { checkNarratorKey, createCampaign, FirstCommits } from './creating.ts';
import { declared, type App } from '../http/schemas.ts';

export function campaignRoutes(app: App, services: Services): void {
  const { identity, accounts, seatKeys, store, tables, settings } = services;

  app.route({
    ...declared('dashboard'),
    handler: async ({ headers, raw }) => {
      const outsider = outsiderOf(raw);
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
        seatKey: user && (await seatKeys.tagFor(user)),
        outside: outsider && (outsider.isLasting ? ('lasting' as const) : ('changing' as const)),
      };
    },
  });

  app.route({
    ...declared('startCampaign'),
    handler: async ({ body, caller }, reply) => {
      const system = systemNamed(body.system);
      await checkNarratorKey(services, caller, body.key);
      const first = new FirstCommits(system);
      first.send(null, { type: 'foundCampaign', name: body.name, narrator: FIRST_SEAT });
      if (body.setting && body.setting !== 'fantasy')
        first.send(FIRST_SEAT, { type: 'chooseSetting', setting: body.setting });
      if (body.look && body.look !== first.state.campaign.look)
        first.send(FIRST_SEAT, { type: 'setLook', look: body.look });
      return createCampaign(services, reply, (user) =>
        store.campaigns.create(user, system, first.state, first.log),
      );
    },
  });

  app.route({
    ...declared('changeCampaign'),
    config: { access: 'seated' },
    handler: async ({ seatContext, body: { name, archived } }, reply) => {
      const table = tableOf(services, seatContext);
      if (name) await submitOrRefuse(table, { type: 'renameCampaign', name }, seatContext.seat);
      if (archived !== undefined)
        await store.members.setArchived(
          seatContext.id,
          await identity.userOrNewGuest(reply),
          archived,
        );
      return {};
    },
  });

  app.route({
    ...declared('deleteCampaign'),
    config: { access: 'narrator' },
    handler: async ({ seatContext }) => {
      await tableOf(services, seatContext).destroy();
      await tables.accessChanged(seatContext.id);
      await store.disk.erase();
      return {};
    },
  });
}

import { HttpError } from '../../http/errors.ts';
import { declared, type App } from '../../http/schemas.ts';
import type { Services } from '../../services.ts';
import { WEBHOOK, type StoredPlace } from '../../storage/notices/deliveries.ts';
import { inert, postTo } from './discord.ts';
import { afterAnswer, NEVER, startAt, type Memory } from './listener.ts';

const ALL_TOPICS = { turns: true, results: true, recaps: true };

/** Some services keep the secret in the first part of the host's name. */
const serviceOf = (address: string) => new URL(address).hostname.split('.').slice(-2).join('.');

export function webhookRoutes(app: App, { store, notices }: Services): void {
  const { webhooks, deliveries } = store;
  const config = { access: 'narrator', rateLimit: 'noticesPerMinute' } as const;
  const placeAt = async (campaign: string) =>
    (await deliveries.at(campaign)).get(WEBHOOK) as StoredPlace<Memory> | undefined;

  app.route({
    ...declared('webhook'),
    // Everyone whose play is posted may know that it is.
    config: { access: 'seated' },
    async handler({ seatContext: { id } }) {
      const webhook = await webhooks.of(id);
      if (!webhook) return { webhook: null };
      const { freeAt, memory } = (await placeAt(id)) ?? startAt(0);
      const { postedAt, problem } = memory;
      const [service, isStopped] = [serviceOf(webhook.address), freeAt === NEVER];
      return { webhook: { service, topics: webhook.topics, postedAt, problem, isStopped } };
    },
  });

  app.route({
    ...declared('setWebhook'),
    config,
    async handler({ seatContext: { id, seat, state }, body }) {
      if (state.campaign.practice) throw new HttpError(409, 'A practice table has no webhook.');
      const old = await webhooks.of(id);
      const address = body.address ?? old?.address;
      if (!address) throw new HttpError(400, "Paste the webhook's address.");
      const isNew = body.address !== undefined;
      if (isNew) await notices.outgoing.check(address);
      await webhooks.set(id, { address, seat, topics: body.topics ?? old?.topics ?? ALL_TOPICS });
      if (!isNew) return {};
      await deliveries.forget(id, WEBHOOK);
      await deliveries.replace(id, WEBHOOK, undefined, startAt(state.seq));
      return {};
    },
  });

  app.route({
    ...declared('endWebhook'),
    config,
    async handler({ seatContext: { id } }) {
      await webhooks.remove(id);
      await deliveries.forget(id, WEBHOOK);
      return {};
    },
  });

  app.route({
    ...declared('testWebhook'),
    config,
    async handler({ seatContext: { id, seat, state } }) {
      const webhook = await webhooks.of(id);
      if (!webhook) throw new HttpError(409, 'This table has no webhook.');
      const content = `Riposte will post here for **${inert(state.campaign.name)}**.`;
      const answer = await postTo(notices.outgoing, webhook.address, content);
      // The narrator who tests it answers for it from now on.
      if (webhook.seat !== seat) await webhooks.set(id, { ...webhook, seat });
      const stored = await placeAt(id);
      // A post that is under way will say how it went.
      if (stored?.isSending) return { problem: answer.problem };
      // One that had stopped goes on from now.
      const place = stored && stored.freeAt !== NEVER ? stored : startAt(state.seq);
      await deliveries.replace(id, WEBHOOK, stored?.revision, afterAnswer(answer, place, place));
      return { problem: answer.problem };
    },
  });
}

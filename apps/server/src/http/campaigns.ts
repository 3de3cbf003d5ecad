import { decide, initialState, LIMITS, parse, refuse, type SharedCommand } from '@riposte/engine';
import { campaignChanges, newCampaign, WIRE_LIMITS, type Dashboard } from '@riposte/protocol';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { copyOf, openCopy, readCampaignFile } from '../files/import.ts';
import { FIRST_SEAT, isSameSecret, newCommandId } from '../ids.ts';
import type { Services } from '../services.ts';
import { STORAGE_FULL } from '../storage/usage.ts';
import { systemNamed } from '../tables/systems.ts';
import { tableOf, vantageOf, type WithId } from './access.ts';
import { HttpError } from './errors.ts';

const COPY = ' (copy)';

export function campaignRoutes(app: FastifyInstance, services: Services): void {
  const { identity, accounts, store, tables, settings, dice, guesses } = services;
  const { NARRATOR_KEY } = settings;

  async function checkKey({ ip }: FastifyRequest, key = ''): Promise<void> {
    const isRight = async () => isSameSecret(key.trim(), NARRATOR_KEY ?? '');
    if (NARRATOR_KEY && !(await guesses.attempt([`key ${ip}`], isRight))) {
      refuse('That is not the narrator key. Ask whoever runs this server.', 'forbidden');
    }
  }

  const checkKeyHeader = (request: FastifyRequest) =>
    checkKey(
      request,
      new URLSearchParams(String(request.headers['x-narrator-key'])).get('key') ?? '',
    );

  async function create(reply: FastifyReply, storeFor: (user: string) => Promise<string>) {
    const user = await identity.userOrNewGuest(reply);
    if ((await store.members.campaignsOf(user)).length >= WIRE_LIMITS.campaignsPerPerson) {
      refuse(`One person can have ${WIRE_LIMITS.campaignsPerPerson} campaigns.`, 'limit');
    }
    if (await store.usage.isFullFor(user)) refuse(STORAGE_FULL, 'limit');
    return reply.code(201).send({ campaign: await storeFor(user) });
  }

  app.get('/campaigns', async (request): Promise<Dashboard> => {
    const user = await identity.userOf(request.headers);
    const campaigns = user ? await store.members.campaignsOf(user) : [];
    return {
      campaigns: await Promise.all(
        campaigns.map(async ({ seat, ...campaign }) => ({
          ...campaign,
          here: await tables.namesPresent(campaign, seat),
        })),
      ),
      needsKey: Boolean(NARRATOR_KEY),
      account: (user && (await accounts.nameOf(user))) ?? null,
    };
  });

  app.post('/campaigns', async (request, reply) => {
    const { name, key, ...fields } = parse(newCampaign, request.body);
    const system = systemNamed(fields.system);
    await checkKey(request, key);
    const found: SharedCommand = { type: 'foundCampaign', name, narrator: FIRST_SEAT };
    const at = Date.now();
    const founding = decide(system, initialState(system), found, { actor: null, now: at, dice });
    if (!founding.ok) throw founding.refusal;
    return create(reply, (user) =>
      store.campaigns.create(user, system, founding.state, [
        { id: newCommandId(), at, ...founding.commit },
      ]),
    );
  });

  const slow = {
    rateLimit: {
      max: WIRE_LIMITS.copiesPerMinute * settings.RATE_LIMIT_FACTOR,
      timeWindow: 60_000,
    },
  };

  app.post(
    '/imports',
    { bodyLimit: WIRE_LIMITS.importBytes, config: slow, onRequest: checkKeyHeader },
    async ({ body }, reply) => {
      if (!(body instanceof Buffer))
        throw new HttpError(415, 'Send the file as application/octet-stream.');
      return create(reply, openCopy(services, await readCampaignFile(body)));
    },
  );

  app.post<WithId>(
    '/campaigns/:id/copy',
    { config: slow, onRequest: checkKeyHeader },
    async (request, reply) => {
      const vantage = await vantageOf(services, request, 'narrator');
      const name = vantage.state.campaign.name.slice(0, LIMITS.title - COPY.length) + COPY;
      return create(reply, openCopy(services, await copyOf(services, vantage), name));
    },
  );

  app.patch<WithId>('/campaigns/:id', async (request, reply) => {
    const vantage = await vantageOf(services, request, 'seated');
    const { name, archived } = parse(campaignChanges, request.body);
    const verdict =
      name &&
      (await tableOf(services, vantage).submitOnce({ type: 'renameCampaign', name }, vantage.seat));
    if (verdict && verdict.kind === 'refused') throw HttpError.from(verdict.problem);
    if (archived !== undefined)
      await store.members.setArchived(vantage.id, await identity.userOrNewGuest(reply), archived);
    return {};
  });

  app.delete<WithId>('/campaigns/:id', async (request) => {
    await tableOf(services, await vantageOf(services, request, 'narrator')).destroy();
    await tables.doorsChanged(request.params.id);
    return {};
  });
}

import { createHash, timingSafeEqual } from 'node:crypto';
import { decide, initialState, parse, refuse, type SharedCommand } from '@riposte/engine';
import { newCampaign, WIRE_LIMITS, type Dashboard } from '@riposte/protocol';
import type { FastifyInstance } from 'fastify';
import type { Services } from '../services.ts';
import { FIRST_SEAT, newCommandId } from '../storage/campaigns.ts';
import { systemNamed } from '../tables/systems.ts';

const digest = (text: string) => createHash('sha256').update(text).digest();

export function campaignRoutes(
  app: FastifyInstance,
  { identity, store, settings, dice }: Services,
): void {
  const { NARRATOR_KEY } = settings;

  app.get('/campaigns', async (request): Promise<Dashboard> => {
    const user = await identity.userOf(request.headers);
    return {
      campaigns: user ? await store.campaigns.listFor(user) : [],
      needsKey: Boolean(NARRATOR_KEY),
    };
  });

  app.post('/campaigns', async (request, reply) => {
    const { name, key = '', ...fields } = parse(newCampaign, request.body);
    const system = systemNamed(fields.system);
    if (NARRATOR_KEY && !timingSafeEqual(digest(key.trim()), digest(NARRATOR_KEY))) {
      refuse('That is not the narrator key. Ask whoever runs this server.', 'forbidden');
    }
    const user = await identity.userOrNewGuest(reply);
    if ((await store.campaigns.listFor(user)).length >= WIRE_LIMITS.campaignsPerPerson) {
      refuse(`One person can have ${WIRE_LIMITS.campaignsPerPerson} campaigns.`, 'limit');
    }
    const found: SharedCommand = { type: 'foundCampaign', name, narrator: FIRST_SEAT };
    const founding = decide(system, initialState(system), found, {
      actor: null,
      now: Date.now(),
      dice,
    });
    if (!founding.ok) throw founding.refusal;
    const campaign = await store.campaigns.create(user, name, system.id, {
      id: newCommandId(),
      ...founding.commit,
    });
    return reply.code(201).send({ campaign });
  });
}

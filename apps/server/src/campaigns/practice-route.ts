import { known, refuse } from '@riposte/engine';
import { systems } from '@riposte/engine/systems';
import { WIRE_LIMITS } from '@riposte/protocol';
import { FIRST_SEAT, newSeatId } from '../ids.ts';
import { personAndAddress } from '../limits/rates.ts';
import type { Services } from '../services.ts';
import { FirstCommits } from './creating.ts';
import { checkDisk } from './space.ts';
import { declared, type App } from '../http/schemas.ts';

export function practiceRoute(app: App, { identity, store, rates }: Services): void {
  app.route({
    ...declared('startPractice'),
    handler: async ({ caller, query }, reply) => {
      const system =
        systems.find(({ id, practice }) => practice && id === (query.system ?? id)) ??
        refuse('That game has no practice fight.');
      const { visitor, setUp } = known(system.practice);
      for (const payer of personAndAddress(caller)) rates.spend('practicesPerHour', payer);
      await checkDisk(store);
      if ((await store.campaigns.countPractices()) >= WIRE_LIMITS.practiceTables)
        refuse('Every practice table is taken. Try again a little later.', 'limit');
      const user = await identity.userOrNewGuest(reply);
      const [seat, first] = [newSeatId(), new FirstCommits(system)];
      const { send, log } = first;
      send(null, { type: 'foundCampaign', name: 'Practice', narrator: FIRST_SEAT, practice: true });
      send(null, { type: 'takeSeat', seat, name: visitor });
      setUp(send, FIRST_SEAT, seat);
      const practice = { seat, endsAt: Date.now() + WIRE_LIMITS.practiceMs };
      const campaign = await store.campaigns.create(user, system, first.state, log, [], practice);
      return reply.code(201).send({ campaign });
    },
  });
}

import { decide, initialState, known, refuse } from '@riposte/engine';
import type { Command, Dice, SeatId, SharedCommand, System } from '@riposte/engine';
import { systems } from '@riposte/engine/systems';
import { WIRE_LIMITS } from '@riposte/protocol';
import type { FastifyInstance } from 'fastify';
import { FIRST_SEAT, newCommandId, newSeatId } from '../ids.ts';
import type { Services } from '../services.ts';
import type { StoredCommit } from '../storage/commit-log.ts';

function setUpPractice(system: System, seat: SeatId, dice: Dice) {
  const { visitor, setUp } = known(system.practice);
  const log: StoredCommit[] = [];
  let state = initialState(system);
  function send(actor: SeatId | null, command: Command | SharedCommand) {
    const at = Date.now();
    const decision = decide(system, state, command, { actor, now: at, dice });
    if (!decision.ok) throw decision.refusal;
    log.push({ id: newCommandId(), at, ...decision.commit });
    return (state = decision.state).play;
  }
  send(null, { type: 'foundCampaign', name: 'Practice', narrator: FIRST_SEAT, practice: true });
  send(null, { type: 'takeSeat', seat, name: visitor });
  setUp(send, FIRST_SEAT, seat);
  return { state, log };
}

export function practiceRoutes(app: FastifyInstance, services: Services): void {
  const { identity, store, settings, dice } = services;
  const system = known(systems.find(({ practice }) => practice));
  const max = WIRE_LIMITS.practicesPerMinute * settings.RATE_LIMIT_FACTOR;

  app.post(
    '/practice',
    { config: { rateLimit: { max, timeWindow: 60_000 } } },
    async (_, reply) => {
      if (
        (await store.campaigns.practicesEndingBy(Number.MAX_SAFE_INTEGER)).length >=
        WIRE_LIMITS.practiceTables
      )
        refuse('Every practice table is taken. Try again a little later.', 'limit');
      const user = await identity.userOrNewGuest(reply);
      const seat = newSeatId();
      const { state, log } = setUpPractice(system, seat, dice);
      const practice = { seat, endsAt: Date.now() + WIRE_LIMITS.practiceMs };
      const campaign = await store.campaigns.create(user, system, state, log, [], practice);
      return reply.code(201).send({ campaign });
    },
  );
}

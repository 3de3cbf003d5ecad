// What the ways of starting a campaign have in common.
import { decide, initialState, refuse } from '@riposte/engine';
import type { Command, SeatId, SharedCommand, State, System } from '@riposte/engine';
import { WIRE_LIMITS } from '@riposte/protocol';
import type { FastifyReply } from 'fastify';
import { secureDice } from '../dice.ts';
import { isSameSecret, newCommandId } from '../ids.ts';
import type { Caller } from '../limits/callers.ts';
import type { Services } from '../services.ts';
import type { StoredCommit } from '../storage/commit-log.ts';
import { STORAGE_FULL } from '../storage/usage.ts';
import { checkDisk } from './space.ts';

export async function checkNarratorKey(
  { settings: { NARRATOR_KEY }, guesses }: Services,
  caller: Caller,
  key = '',
): Promise<void> {
  const isRight = async () => isSameSecret(key.trim(), NARRATOR_KEY ?? '');
  if (NARRATOR_KEY && !(await guesses.attempt('key', caller, isRight)))
    refuse('That is not the narrator key. Ask whoever runs this server.', 'forbidden');
}

/** Stores a new campaign for the caller, if they have room for one. */
export async function createCampaign(
  { identity, store }: Services,
  reply: FastifyReply,
  storeFor: (user: string) => Promise<string>,
) {
  await checkDisk(store);
  const user = await identity.userOrNewGuest(reply);
  if ((await store.members.campaignsOf(user)).length >= WIRE_LIMITS.campaignsPerPerson)
    refuse(`One person can have ${WIRE_LIMITS.campaignsPerPerson} campaigns.`, 'limit');
  if ((await store.usage.usedBy(user)) >= WIRE_LIMITS.storageBytes) refuse(STORAGE_FULL, 'limit');
  const campaign = await storeFor(user);
  reply.code(201);
  return { campaign };
}

/** The first commits of a campaign, which are decided before it has a live table. */
export class FirstCommits {
  readonly log: StoredCommit[] = [];
  state: State;

  constructor(private readonly system: System) {
    this.state = initialState(system);
  }

  send = (actor: SeatId | null, command: Command | SharedCommand) => {
    const at = Date.now();
    const decision = decide(this.system, this.state, command, { actor, now: at, dice: secureDice });
    if (!decision.ok) throw decision.refusal;
    this.log.push({ id: newCommandId(), at, ...decision.commit });
    return (this.state = decision.state).play;
  };
}

import { folded } from '@riposte/engine';
import type { FastifyRequest } from 'fastify';
import type { DuplicateSeat } from './accounts.ts';
import type { Services } from '../services.ts';
import { HttpError } from '../http/errors.ts';
import { declared, type App } from '../http/schemas.ts';

export function accountRoutes(
  app: App,
  { identity, accounts, devices, guesses, tables }: Services,
): void {
  // Each of these costs a slow hash.
  const config = { rateLimit: 'passwordsPerMinute' } as const;

  async function userWith({ caller }: FastifyRequest, name: string, password: string) {
    const user = await guesses.atAccount(folded(name), caller, () =>
      accounts.userWith(name, password),
    );
    if (!user) throw new HttpError(403, 'That name and password do not match.');
    return user;
  }

  async function inWords({
    from,
    to,
    isMerged,
    name,
    ...campaign
  }: DuplicateSeat): Promise<string> {
    const { seats } = (await tables.get(campaign).current()).campaign;
    const [given, kept] = [seats[from]?.name, seats[to]?.name];
    return isMerged
      ? `At ${name}, ${given} and ${kept} become one seat: ${kept}, with the characters, notes and handouts of both. ${given}'s old whispers and linked devices are left behind.`
      : `At ${name}, you carry on as ${kept}, and give up the seat of ${given}, which came by a link.`;
  }

  async function takeOver(user: string, guest: string, isAgreed = false): Promise<void> {
    const duplicates = await accounts.duplicateSeats(user, guest);
    if (duplicates.length && !isAgreed)
      throw new HttpError(409, (await Promise.all(duplicates.map(inWords))).join(' '));
    for (const { from, to, ...campaign } of duplicates.filter(({ isMerged }) => isMerged)) {
      const verdict = await tables.get(campaign).submitOnce({ type: 'mergeSeats', from, to });
      if (verdict.kind === 'refused') throw HttpError.from(verdict.problem);
    }
    await accounts.absorb(user, guest, duplicates);
  }

  app.route({
    ...declared('openAccount'),
    config,
    handler: async ({ body: { name, password } }, reply) => {
      const user = await identity.userOrNewGuest(reply);
      if (await accounts.nameOf(user)) throw new HttpError(409, 'You are signed in already.');
      if (!(await accounts.open(user, name, password)))
        throw new HttpError(409, 'That name is taken. Sign in, or choose another.');
      return {};
    },
  });

  app.route({
    ...declared('changePassword'),
    config,
    handler: async (request, reply) => {
      const { current, password } = request.body;
      const name = await accounts.nameOf((await identity.userOf(request.headers)) ?? '');
      if (!name) throw new HttpError(403, 'Sign in first.');
      const user = await userWith(request, name, current);
      await accounts.setPassword(user, password);
      await identity.signOutEverywhere(user);
      await identity.signIn(reply, user);
      tables.recheck(...(await devices.endLinked(user)));
      return {};
    },
  });

  app.route({
    ...declared('signIn'),
    config,
    handler: async (request, reply) => {
      const { name, password, mergeSeats } = request.body;
      const [user, before] = [
        await userWith(request, name, password),
        await identity.userOf(request.headers),
      ];
      if (before && !(await accounts.nameOf(before))) await takeOver(user, before, mergeSeats);
      await identity.signIn(reply, user);
      if (before) tables.recheck(...new Set([before, user]));
      return {};
    },
  });

  app.route({
    ...declared('signOut'),
    handler: async (request, reply) => {
      const user = await identity.userOf(request.headers);
      await identity.signOut(reply);
      if (user) tables.recheck(user);
      return {};
    },
  });
}

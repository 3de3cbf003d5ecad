import { folded, listed } from '@riposte/engine';
import type { FastifyRequest } from 'fastify';
import type { DuplicateSeat } from './accounts.ts';
import type { Services } from '../services.ts';
import { outsiderOf } from '../sharing/gate.ts';
import { submitOrRefuse } from '../http/access.ts';
import { HttpError } from '../http/errors.ts';
import { declared, type App } from '../http/schemas.ts';

export function accountRoutes(
  app: App,
  { identity, accounts, devices, seatKeys, guesses, store, tables }: Services,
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
    for (const { from, to, isMerged, ...campaign } of duplicates)
      if (isMerged) await submitOrRefuse(tables.get(campaign), { type: 'mergeSeats', from, to });
    await accounts.absorb(user, guest, duplicates);
  }

  app.route({
    ...declared('openAccount'),
    config,
    handler: async ({ body: { name, password }, raw, caller }, reply) => {
      // An account is kept for good, and a stranger has nothing to put in one.
      if (outsiderOf(raw) && !caller.person)
        throw new HttpError(403, 'Join a table by its invite link first.');
      const user = await identity.userOrNewGuest(reply);
      if (await accounts.nameOf(user)) throw new HttpError(409, 'You are signed in already.');
      if (!(await accounts.open(user, name, password)))
        throw new HttpError(409, 'That name is taken. Sign in, or choose another.');
      // It would be a way round the password.
      await seatKeys.drop(user);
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
    ...declared('makeSeatKey'),
    handler: async ({ caller: { person } }) => {
      if (!person) throw new HttpError(403, 'Join a table first.');
      if (await accounts.nameOf(person))
        throw new HttpError(409, 'You have an account, so sign in to get your seats back.');
      return seatKeys.issue(person);
    },
  });

  /** Unlike a password, a key could be passed off as a code, by someone who wants this guest's seats. */
  async function warnOfJoining(user: string, guest: string): Promise<void> {
    const held = (await store.members.campaignsOf(guest)).map(({ name }) => name);
    if (!held.length) return;
    const duplicates = await accounts.duplicateSeats(user, guest);
    const words = [
      `Go on only if this key is your own: it will also open this device's seat at ${listed(held)}.`,
      ...(await Promise.all(duplicates.map(inWords))),
    ];
    throw new HttpError(409, words.join(' '));
  }

  app.route({
    ...declared('useSeatKey'),
    handler: async ({ body: { key, mergeSeats }, caller }, reply) => {
      const holder = await guesses.attempt('seat key', caller, () => seatKeys.holderOf(key));
      if (!holder)
        throw new HttpError(
          403,
          'That key opens no seat. Check it letter by letter. If you have made a newer key or an account since, use that.',
        );
      const [{ user, tag }, before] = [holder, caller.person];
      if (before === user) return { key, tag };
      if (before) {
        if (await accounts.nameOf(before))
          throw new HttpError(403, 'This device is signed in to an account. Sign out first.');
        if (!mergeSeats) await warnOfJoining(user, before);
        await takeOver(user, before, true);
      }
      await identity.signIn(reply, user);
      if (before) tables.recheck(before, user);
      return { key, tag };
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

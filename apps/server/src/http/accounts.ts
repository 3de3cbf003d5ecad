import { newAccount, passwordChange, replies, signingIn, WIRE_LIMITS } from '@riposte/protocol';
import type { FastifyRequest } from 'fastify';
import { nameKey } from '../identity/accounts.ts';
import { perMinute } from '../limits/rates.ts';
import type { Services } from '../services.ts';
import { HttpError } from './errors.ts';
import type { App } from './schemas.ts';

export function accountRoutes(
  app: App,
  { identity, accounts, guesses, settings, tables }: Services,
): void {
  // Each of these costs a slow hash.
  const config = { rateLimit: perMinute(WIRE_LIMITS.passwordsPerMinute, settings) };

  async function userWith({ ip }: FastifyRequest, name: string, password: string): Promise<string> {
    const user = await guesses.attempt([`password ${ip}`, `account ${nameKey(name)}`], () =>
      accounts.userWith(name, password),
    );
    if (!user) throw new HttpError(403, 'That name and password do not match.');
    return user;
  }

  app.post(
    '/account',
    {
      config,
      schema: {
        operationId: 'openAccount',
        summary: 'Put a name and a password on your campaigns and seats',
        body: newAccount,
        response: { 200: replies.done },
      },
    },
    async ({ body: { name, password } }, reply) => {
      const user = await identity.userOrNewGuest(reply);
      if (await accounts.nameOf(user)) throw new HttpError(409, 'You are signed in already.');
      if (!(await accounts.open(user, name, password)))
        throw new HttpError(409, 'That name is taken. Sign in, or choose another.');
      return {};
    },
  );

  app.put(
    '/account/password',
    {
      config,
      schema: {
        operationId: 'changePassword',
        summary: 'Change your password, which signs out your other devices',
        body: passwordChange,
        response: { 200: replies.done },
      },
    },
    async (request, reply) => {
      const { current, password } = request.body;
      const name = await accounts.nameOf((await identity.userOf(request.headers)) ?? '');
      if (!name) throw new HttpError(403, 'Sign in first.');
      const user = await userWith(request, name, current);
      await accounts.setPassword(user, password);
      await identity.signOutEverywhere(user);
      await identity.signIn(reply, user);
      tables.recheck(user);
      return {};
    },
  );

  app.post(
    '/session',
    {
      config,
      schema: {
        operationId: 'signIn',
        summary: 'Sign in',
        body: signingIn,
        response: { 200: replies.done },
      },
    },
    async (request, reply) => {
      const { name, password } = request.body;
      const [user, before] = [
        await userWith(request, name, password),
        await identity.userOf(request.headers),
      ];
      if (before && !(await accounts.nameOf(before))) await accounts.absorb(user, before);
      await identity.signOut(reply);
      await identity.signIn(reply, user);
      if (before) tables.recheck(before);
      return {};
    },
  );

  app.delete(
    '/session',
    {
      schema: {
        operationId: 'signOut',
        summary: 'Sign out',
        response: { 200: replies.done },
      },
    },
    async (request, reply) => {
      const user = await identity.userOf(request.headers);
      await identity.signOut(reply);
      if (user) tables.recheck(user);
      return {};
    },
  );
}

// The only module that uses lucia, whose author has deprecated it.
import type { IncomingHttpHeaders } from 'node:http';
import { fastifyCookie } from '@fastify/cookie';
import Bowser from 'bowser';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Lucia, TimeSpan } from 'lucia';
import { nanoid } from 'nanoid';
import { hashed, newId } from '../ids.ts';
import type { Database } from '../database/schema.ts';
import { outsiderOf } from '../sharing/gate.ts';
import { kyselyAdapter } from './adapter.ts';

/** The longest that browsers keep a cookie. A guest's campaign must outlast a summer break. */
const LIFETIME = new TimeSpan(400, 'd');
/**
 * Browsers share cookies between all the ports of a host. So a server takes a name with an ending
 * if this one is in use, and finds its own cookie among the others by its value.
 */
const COOKIE = 'riposte';
const MOST_COOKIES = 20;
const SEEN_EVERY_MS = 10 * 60_000;

const luciaOn = (db: Database) =>
  new Lucia(kyselyAdapter(db), {
    sessionExpiresIn: LIFETIME,
    getSessionAttributes: (attributes) => attributes,
  });

declare module 'lucia' {
  interface Register {
    Lucia: ReturnType<typeof luciaOn>;
    DatabaseSessionAttributes: { seenAt: number };
  }
}

export interface SignIn {
  user: string;
  /** The key of its row. */
  session: string;
  cookie: { name: string; value: string };
}

const cookiesIn = ({ cookie = '' }: IncomingHttpHeaders) =>
  Object.entries(fastifyCookie.parse(cookie))
    .filter(([name]) => name === COOKIE || name.startsWith(`${COOKIE}-`))
    .map(([name, value]) => ({ name, value }));

/** "Safari on iOS". It is made of the library's own words, and none of the header's. */
function deviceIn({ 'user-agent': agent }: IncomingHttpHeaders): string {
  if (!agent) return '';
  const { browser, os } = Bowser.parse(agent.slice(0, 400));
  const known = Object.values(Bowser.BROWSER_MAP).find((name) => name === browser.name);
  return [known, os.name].filter(Boolean).join(' on ');
}

/** Who is who. Nobody needs an account: a guest is a cookie. */
export class Identity {
  private readonly lucia: ReturnType<typeof luciaOn>;
  private readonly ofRequest = new WeakMap<IncomingHttpHeaders, Promise<SignIn | undefined>>();

  constructor(
    private readonly db: Database,
    /** Throws if this request may not make another guest. */
    private readonly beforeGuest: (request: FastifyRequest) => void,
  ) {
    this.lucia = luciaOn(db);
  }

  /** It is looked up once for each request. */
  signInOf(headers: IncomingHttpHeaders): Promise<SignIn | undefined> {
    const signIn = this.ofRequest.get(headers) ?? this.lookUp(headers);
    this.ofRequest.set(headers, signIn);
    return signIn;
  }

  async userOf(headers: IncomingHttpHeaders): Promise<string | undefined> {
    return (await this.signInOf(headers))?.user;
  }

  async userOrNewGuest(reply: FastifyReply): Promise<string> {
    const known = await this.userOf(reply.request.headers);
    if (known) return known;
    this.beforeGuest(reply.request);
    const id = nanoid();
    await this.db.insertInto('users').values({ id, created_at: Date.now() }).execute();
    await this.signIn(reply, id);
    return id;
  }

  /** Replaces whatever sign-in the device had. */
  async signIn(reply: FastifyReply, user: string): Promise<void> {
    const { headers } = reply.request;
    const before = await this.signInOf(headers);
    const isTaken = cookiesIn(headers).some(({ name }) => name === COOKIE);
    const name = before?.cookie.name ?? (isTaken ? `${COOKIE}-${newId()}` : COOKIE);
    const { id: value } = await this.lucia.createSession(user, { seenAt: 0 });
    const signIn = { user, session: hashed(value), cookie: { name, value } };
    await this.noteSeen(signIn, headers);
    if (before) await this.lucia.invalidateSession(before.cookie.value);
    this.ofRequest.set(headers, Promise.resolve(signIn));
    setCookie(reply, signIn);
  }

  async signOut(reply: FastifyReply): Promise<void> {
    const { cookie } = (await this.signInOf(reply.request.headers)) ?? {};
    if (!cookie) return;
    await this.lucia.invalidateSession(cookie.value);
    reply.clearCookie(cookie.name, { path: '/' });
  }

  signOutEverywhere(user: string): Promise<void> {
    return this.lucia.invalidateUserSessions(user);
  }

  /** lucia extends the stored session by itself, also from a socket, which cannot set a cookie. */
  async renewCookie(reply: FastifyReply): Promise<void> {
    // A page opens while the database is down, to say so.
    const signIn = await this.signInOf(reply.request.headers).catch(() => undefined);
    if (signIn) setCookie(reply, signIn);
  }

  private async lookUp(headers: IncomingHttpHeaders): Promise<SignIn | undefined> {
    // Browsers send the oldest first.
    for (const cookie of cookiesIn(headers).slice(-MOST_COOKIES)) {
      const { session } = await this.lucia.validateSession(cookie.value);
      if (!session) continue;
      const signIn = { user: session.userId, session: hashed(cookie.value), cookie };
      // Nothing depends on it, so a database that cannot be written keeps nobody out.
      if (Date.now() - session.seenAt > SEEN_EVERY_MS)
        this.noteSeen(signIn, headers).catch(() => {});
      return signIn;
    }
  }

  private async noteSeen({ session }: SignIn, headers: IncomingHttpHeaders): Promise<void> {
    const device = deviceIn(headers);
    await this.db
      .updateTable('sessions')
      .set({ seen_at: Date.now(), ...(device && { device }) })
      .where('id', '=', session)
      .execute();
  }
}

function setCookie(reply: FastifyReply, { cookie: { name, value } }: SignIn): void {
  // Phones on a home network use plain http, where a Secure cookie is dropped.
  reply.setCookie(name, value, {
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure: outsiderOf(reply.request.raw) ? true : 'auto',
    maxAge: LIFETIME.seconds(),
  });
}

// The only module that uses lucia, whose author has deprecated it.
import type { IncomingHttpHeaders } from 'node:http';
import type { FastifyReply } from 'fastify';
import { Lucia, TimeSpan } from 'lucia';
import { nanoid } from 'nanoid';
import { hashed } from '../ids.ts';
import type { Database } from '../storage/schema.ts';
import { kyselyAdapter } from './adapter.ts';

/** The longest that browsers keep a cookie. A guest's campaign must outlast a summer break. */
const LIFETIME = new TimeSpan(400, 'd');
const COOKIE = 'riposte';

/** Who is who. Nobody needs an account: a guest is a cookie. */
export class Identity {
  private readonly lucia: Lucia;

  constructor(private readonly db: Database) {
    this.lucia = new Lucia(kyselyAdapter(db), {
      sessionExpiresIn: LIFETIME,
      sessionCookie: { name: COOKIE },
    });
  }

  async userOf({ cookie = '' }: IncomingHttpHeaders): Promise<string | undefined> {
    const sessionId = this.lucia.readSessionCookie(cookie);
    return sessionId ? (await this.lucia.validateSession(sessionId)).user?.id : undefined;
  }

  /** The key of this sign-in's row. */
  sessionOf({ cookie = '' }: IncomingHttpHeaders): string {
    return hashed(this.lucia.readSessionCookie(cookie) ?? '');
  }

  async userOrNewGuest(reply: FastifyReply): Promise<string> {
    const known = await this.userOf(reply.request.headers);
    if (known) return known;
    const id = nanoid();
    await this.db.insertInto('users').values({ id, created_at: Date.now() }).execute();
    await this.signIn(reply, id);
    return id;
  }

  async signIn(reply: FastifyReply, user: string): Promise<void> {
    this.setCookie(reply, (await this.lucia.createSession(user, {})).id);
  }

  async signOut(reply: FastifyReply): Promise<void> {
    await this.lucia.invalidateSession(
      this.lucia.readSessionCookie(reply.request.headers.cookie ?? '') ?? '',
    );
    reply.clearCookie(COOKIE, { path: '/' });
  }

  signOutEverywhere(user: string): Promise<void> {
    return this.lucia.invalidateUserSessions(user);
  }

  /** lucia extends the stored session by itself, also from a socket, which cannot set a cookie. */
  renewCookie(reply: FastifyReply): void {
    const sessionId = this.lucia.readSessionCookie(reply.request.headers.cookie ?? '');
    if (sessionId) this.setCookie(reply, sessionId);
  }

  private setCookie(reply: FastifyReply, sessionId: string): void {
    // Phones on a home network use plain http, where a Secure cookie is dropped.
    reply.setCookie(COOKIE, sessionId, {
      path: '/',
      httpOnly: true,
      sameSite: 'lax',
      secure: 'auto',
      maxAge: LIFETIME.seconds(),
    });
  }
}

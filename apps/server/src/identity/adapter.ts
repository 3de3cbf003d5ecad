import type { Adapter } from 'lucia';
import { hashed } from '../ids.ts';
import type { Database } from '../database/schema.ts';

/** Stores only a hash of each session id, so a copy of the database signs nobody in. */
export function kyselyAdapter(db: Database): Adapter {
  return {
    async getSessionAndUser(id) {
      const row = await db
        .selectFrom('sessions')
        .selectAll()
        .where('id', '=', hashed(id))
        .executeTakeFirst();
      if (!row) return [null, null];
      const attributes = { seenAt: Number(row.seen_at) };
      return [
        { id, userId: row.user_id, expiresAt: new Date(Number(row.expires_at)), attributes },
        { id: row.user_id, attributes: {} },
      ];
    },
    getUserSessions() {
      return Promise.reject(
        new Error('Sessions cannot be listed, because only their hashes are stored.'),
      );
    },
    async setSession({ id, userId, expiresAt }) {
      await db
        .insertInto('sessions')
        .values({ id: hashed(id), user_id: userId, expires_at: expiresAt.getTime() })
        .execute();
    },
    async updateSessionExpiration(id, expiresAt) {
      await db
        .updateTable('sessions')
        .set({ expires_at: expiresAt.getTime() })
        .where('id', '=', hashed(id))
        .execute();
    },
    async deleteSession(id) {
      await db.deleteFrom('sessions').where('id', '=', hashed(id)).execute();
    },
    async deleteUserSessions(userId) {
      await db.deleteFrom('sessions').where('user_id', '=', userId).execute();
    },
    async deleteExpiredSessions() {
      await db.deleteFrom('sessions').where('expires_at', '<=', Date.now()).execute();
    },
  };
}

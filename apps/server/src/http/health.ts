import { replies } from '@riposte/protocol';
import { sql } from 'kysely';
import * as z from 'zod';
import { diskOf } from '../database/disk.ts';
import { setFact } from '../database/facts.ts';
import type { Database } from '../database/schema.ts';
import { HttpError } from './errors.ts';
import type { App } from './schemas.ts';

/** Anyone may ask, so one write answers for this long. */
const WRITE_EVERY_MS = 2000;

const failing = (words: string) => () => Promise.reject(new HttpError(503, words));

export function healthRoute(app: App, db: Database): void {
  let write: Promise<void> | undefined;
  let isWriting = false;
  let writtenAt = 0;

  function recentWrite(): Promise<void> {
    if (write && (isWriting || Math.abs(Date.now() - writtenAt) < WRITE_EVERY_MS)) return write;
    isWriting = true;
    return (write = setFact(db, 'checked', new Date().toISOString()).finally(
      () => ([isWriting, writtenAt] = [false, Date.now()]),
    ));
  }

  app.get(
    '/healthz',
    {
      schema: {
        operationId: 'health',
        summary: 'Whether moves can be saved',
        response: { 200: z.object({ ok: z.boolean() }), 503: replies.failure },
      },
    },
    async () => {
      await sql`select 1`.execute(db).catch(failing('The database does not answer.'));
      if (await diskOf(db).isFull().catch(failing('The data folder cannot be found.')))
        throw new HttpError(503, 'The disk is full.');
      await recentWrite().catch(failing('The database cannot be written to.'));
      return { ok: true };
    },
  );
}

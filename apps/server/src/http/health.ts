import { replies } from '@riposte/protocol';
import { z } from 'zod';
import { ping } from '../storage/open.ts';
import type { Database } from '../storage/schema.ts';
import { HttpError } from './errors.ts';
import type { App } from './schemas.ts';

export function healthRoute(app: App, db: Database): void {
  app.get(
    '/healthz',
    {
      schema: {
        operationId: 'health',
        summary: 'Whether the database answers',
        response: { 200: z.object({ ok: z.boolean() }), 503: replies.failure },
      },
    },
    async () => {
      await ping(db).catch(() =>
        Promise.reject(new HttpError(503, 'The database does not answer.')),
      );
      return { ok: true };
    },
  );
}

import { gives } from '@riposte/protocol';
import { collectDefaultMetrics, Counter, Gauge } from 'prom-client';
import { HttpError } from './errors.ts';
import type { App } from './schemas.ts';
import { isSameSecret } from '../ids.ts';
import type { Services } from '../services.ts';
import type { TableServer } from '../tables/room.ts';

/** Without METRICS_TOKEN there is no such route. */
export function metricsRoute(
  app: App,
  io: TableServer,
  { metrics: { registry }, settings: { METRICS_TOKEN }, tables, guesses, callers }: Services,
): void {
  if (!METRICS_TOKEN) return;
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const gauge = (name: string, help: string) => new Gauge({ name, help, registers });
  const sockets = gauge('riposte_sockets', 'Open sockets.');
  const inMemory = gauge('riposte_tables', 'Tables in memory.');
  const requests = new Counter({
    name: 'riposte_requests_total',
    help: 'HTTP requests, by route and status.',
    labelNames: ['route', 'status'],
    registers,
  });

  app.addHook('onResponse', async ({ routeOptions }, { statusCode }) =>
    requests.inc({ route: routeOptions.url ?? '', status: statusCode }),
  );
  const schema = {
    operationId: 'metrics',
    summary: 'Prometheus metrics',
    security: [{ metrics: [] }],
    response: gives('text/plain'),
  };
  app.get('/metrics', { schema }, async ({ headers, raw }, reply) => {
    const isRight = async () =>
      isSameSecret(headers.authorization ?? '', `Bearer ${METRICS_TOKEN}`);
    if (!(await guesses.attempt('metrics', await callers.of(raw), isRight)))
      throw new HttpError(403, 'Send METRICS_TOKEN as a bearer token.');
    sockets.set(io.engine.clientsCount);
    inMemory.set(tables.size);
    return reply.type(registry.contentType).send(await registry.metrics());
  });
}

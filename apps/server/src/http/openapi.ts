import swagger from '@fastify/swagger';
import { replies } from '@riposte/protocol';
import type { FastifySchema } from 'fastify';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import * as z from 'zod';
import manifest from '../../../../package.json' with { type: 'json' };
import type { Settings } from '../settings.ts';
import type { Access } from './access.ts';
import type { App } from './schemas.ts';

const GATES: Record<Access, FastifySchema> = {
  narrator: { description: 'For the narrator.', security: [{ cookie: [] }] },
  seated: { description: 'For anyone with a seat.', security: [{ cookie: [] }] },
  screen: {
    description: 'For anyone with a seat, and the shared screen.',
    security: [{ cookie: [] }, { screen: [] }],
  },
};

/** Describes every route that is added after it. */
export async function openApiRoute(app: App, { PUBLIC_URL }: Settings): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: {
        title: 'Riposte',
        version: manifest.version,
        description: 'The HTTP routes. Play itself goes over socket.io, at /socket.',
        license: { name: manifest.license, identifier: manifest.license },
      },
      servers: [{ url: PUBLIC_URL?.slice(0, -1) ?? '/' }],
      security: [{}, { cookie: [] }],
      components: {
        securitySchemes: {
          cookie: {
            type: 'apiKey',
            in: 'cookie',
            name: 'riposte',
            description: 'Starting a campaign, joining one or signing in sets it.',
          },
          screen: { type: 'apiKey', in: 'query', name: 'screen' },
          metrics: { type: 'http', scheme: 'bearer', description: "The host's METRICS_TOKEN." },
        },
      },
    },
    transform({ schema, ...rest }) {
      const { config, url } = rest.route;
      const failures = url.startsWith('/api/') && { default: replies.failure };
      return jsonSchemaTransform({
        ...rest,
        schema: {
          ...(config?.access && GATES[config.access]),
          ...schema,
          response: { ...(schema.response as object), ...failures },
        },
      });
    },
  });

  app.get(
    '/openapi.json',
    {
      schema: {
        operationId: 'openApi',
        summary: 'This document',
        response: { 200: z.custom<object>().meta({ type: 'object' }) },
      },
    },
    async () => app.swagger(),
  );
}

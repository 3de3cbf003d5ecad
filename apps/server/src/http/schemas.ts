// A route's schema checks its requests, types its handler and describes it in the OpenAPI document.
import { parse, Refusal } from '@riposte/engine';
import { ROUTE_SCHEMAS, ROUTES, type RouteName } from '@riposte/protocol';
import type { FastifyInstance } from 'fastify';
import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import type { z } from 'zod';
import { HttpError } from './errors.ts';

export type App = Parameters<FastifyPluginAsyncZod>[0];

/** A route as the protocol declares it, which `Api` goes by too. The server adds who may call it, and a handler. */
export function declared<Name extends RouteName>(name: Name) {
  const [method, url] = ROUTES[name];
  return { method, url, schema: Object.assign({ operationId: name }, ROUTE_SCHEMAS[name]) };
}

export function useSchemas(app: FastifyInstance): App {
  app.setValidatorCompiler<z.ZodType>(({ schema }) => (input) => {
    try {
      return { value: parse(schema, input ?? undefined) };
    } catch (error) {
      if (error instanceof Refusal) return { error: HttpError.from(error) };
      throw error;
    }
  });
  // The compiler and the tests hold replies to their schemas, so serving does not pay for it.
  app.setSerializerCompiler(() => JSON.stringify);
  return app.withTypeProvider();
}

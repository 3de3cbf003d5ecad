// A route's schema checks its requests, types its handler and describes it in the OpenAPI document.
import { parse, Refusal } from '@riposte/engine';
import type { FastifyInstance } from 'fastify';
import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { HttpError } from './errors.ts';

export type App = Parameters<FastifyPluginAsyncZod>[0];

export const OCTETS = 'application/octet-stream';
const bytes = z.custom<unknown>().meta({ type: 'string', format: 'binary' });

/** For a route whose body is a file. */
export const takesFile = {
  consumes: [OCTETS],
  body: z.instanceof(Buffer).meta({ type: 'string', format: 'binary' }),
};

/** For a route whose reply is a page, a picture or a download. */
export const gives = (type: string) => ({ 200: { content: { [type]: { schema: bytes } } } });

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

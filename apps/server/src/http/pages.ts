import { existsSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import type { Services } from '../services.ts';

/**
 * Each page is built once, with relative links and its own CSP hash. So the same files work at any
 * sub-path, as long as a page is served at the depth it was built for.
 */
const PAGES = {
  '/': 'index.html',
  '/t/:campaign': 't/_.html',
  '/j/:invite': 'j/_.html',
  '/d/:link': 'd/_.html',
  '/s/:screen': 's/_.html',
  '/odds/:system': 'odds/_.html',
};

/** The version that SvelteKit gave the pages, if they are built. */
export function buildOf(root: string): string | undefined {
  const file = join(root, '_app/version.json');
  if (existsSync(file))
    return (JSON.parse(readFileSync(file, 'utf8')) as { version: string }).version;
}

export async function pageRoutes(
  app: FastifyInstance,
  root: string,
  { identity }: Services,
): Promise<void> {
  await app.register(fastifyStatic, {
    root,
    index: false,
    preCompressed: true,
    cacheControl: false,
    suppressWarning: true,
    setHeaders(reply, path) {
      reply.header(
        'cache-control',
        path.includes(`${sep}immutable${sep}`)
          ? 'public, max-age=31536000, immutable'
          : 'private, no-cache',
      );
    },
  });

  for (const [route, file] of Object.entries(PAGES)) {
    app.get(route, (_, reply) => {
      identity.renewCookie(reply);
      return reply.sendFile(file);
    });
  }

  app.setNotFoundHandler(({ url }, reply) =>
    reply
      .code(404)
      .send(
        url.startsWith('/api/')
          ? { error: 'There is no such route.' }
          : 'There is no such page. Check that you have the whole link.',
      ),
  );
}

import { existsSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import { gives } from '@riposte/protocol';
import type { Services } from '../services.ts';
import { previewFor, PREVIEW_PICTURE } from './preview.ts';
import type { App } from './schemas.ts';

interface Page {
  operationId: string;
  summary: string;
  file: string;
  /** People paste this page's address into chats. */
  isPreviewed?: boolean;
}

/**
 * Each page is built once, with relative links and its own CSP hash. So the same files work at any
 * sub-path, as long as a page is served at the depth it was built for.
 */
const PAGES: Record<string, Page> = {
  '/': { operationId: 'homePage', summary: 'Home', file: 'index.html', isPreviewed: true },
  '/j/:invite': { operationId: 'invitePage', summary: 'Join', file: 'j/_.html', isPreviewed: true },
  '/t/:campaign': { operationId: 'tablePage', summary: 'A table', file: 't/_.html' },
  '/d/:link': { operationId: 'seatPage', summary: 'Take your seat here', file: 'd/_.html' },
  '/s/:screen': { operationId: 'screenPage', summary: 'A shared screen', file: 's/_.html' },
  '/odds/:system': { operationId: 'oddsPage', summary: "A system's odds", file: 'odds/_.html' },
  '/help/:page': { operationId: 'helpPage', summary: 'The manual', file: 'help/_.html' },
};

const REVALIDATE = 'private, no-cache';

/** The version that SvelteKit gave the pages, if they are built. */
export function buildOf(root: string): string | undefined {
  const file = join(root, '_app/version.json');
  if (existsSync(file))
    return (JSON.parse(readFileSync(file, 'utf8')) as { version: string }).version;
}

export async function pageRoutes(app: App, root: string, services: Services): Promise<void> {
  await app.register(fastifyStatic, {
    root,
    index: false,
    preCompressed: true,
    cacheControl: false,
    suppressWarning: true,
    setHeaders(reply, path) {
      const isImmutable = path.includes(`${sep}immutable${sep}`);
      reply.header(
        'cache-control',
        isImmutable ? 'public, max-age=31536000, immutable' : REVALIDATE,
      );
      // A chat app in a browser shows it on its own page.
      if (path.endsWith(PREVIEW_PICTURE))
        reply.header('cross-origin-resource-policy', 'cross-origin');
    },
  });

  for (const [route, { file, isPreviewed, ...about }] of Object.entries(PAGES)) {
    const schema = { ...about, tags: ['Pages'], response: gives('text/html') };
    app.get(route, { schema }, async (request, reply) => {
      await services.identity.renewCookie(reply);
      if (!isPreviewed) return reply.sendFile(file);
      const page = await readFile(join(root, file), 'utf8');
      const preview = await previewFor(services, request);
      return reply
        .type('text/html; charset=utf-8')
        .header('cache-control', REVALIDATE)
        .send(page.replace('<meta name="preview" />', () => preview));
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

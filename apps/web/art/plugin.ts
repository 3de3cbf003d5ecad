// Turns the drawings into SVG files at build time, so that no drawing code reaches a phone.
import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { paintAll } from './paintings.ts';

const MODULE = 'virtual:places';

export function places(): Plugin {
  const pictures = paintAll();
  // The folder is named for its contents, so browsers may keep the files for good.
  const hash = createHash('sha256').update(JSON.stringify(pictures)).digest('hex').slice(0, 8);
  const folder = `_app/immutable/places/${hash}`;
  const files = new Map(pictures.map(({ place, svg }) => [`${folder}/${place}.svg`, svg]));
  const tints = Object.fromEntries(pictures.map(({ place, tints }) => [place, tints]));

  return {
    name: 'riposte-places',
    // Apart from the module, so that a page with one picture need not download every tint.
    config: () => ({ define: { PLACES_FOLDER: JSON.stringify(folder) } }),
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load(id) {
      if (id === `\0${MODULE}`) return `export const tints = ${JSON.stringify(tints)};`;
    },
    generateBundle() {
      if (this.environment.config.build.ssr) return;
      for (const [fileName, source] of files) this.emitFile({ type: 'asset', fileName, source });
    },
    configureServer(server) {
      server.middlewares.use(({ url = '' }, response, next) => {
        const svg = files.get(url.slice(1));
        if (svg) response.setHeader('content-type', 'image/svg+xml').end(svg);
        else next();
      });
    },
  };
}

// Writes each emblem as a small file of its own, so that a phone fetches only those at its table.
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';
import { EMBLEMS } from '../../packages/engine/src/campaign/faces/emblems.ts';

/** The server lets browsers keep for good whatever is under `immutable`. */
const FOLDER = '_app/immutable/emblems';

function svgOf(emblem: string): string {
  const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
  if (!Object.hasOwn(icons, emblem)) throw new Error(`game-icons has no drawing "${emblem}".`);
  const drawing = icons[emblem].body.replaceAll('currentColor', '#fbf4e6');
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512"><!-- game-icons.net, CC BY 3.0 -->${drawing}</svg>`;
}

export const emblems = (): Plugin => ({
  name: 'riposte-emblems',
  generateBundle() {
    if (this.environment.config.build.ssr) return;
    for (const { id } of EMBLEMS)
      this.emitFile({ type: 'asset', fileName: `${FOLDER}/${id}.svg`, source: svgOf(id) });
  },
  configureServer({ middlewares }) {
    middlewares.use(`/${FOLDER}`, ({ url }, response, next) => {
      const emblem = EMBLEMS.find(({ id }) => url === `/${id}.svg`);
      if (!emblem) return next();
      response.setHeader('content-type', 'image/svg+xml').end(svgOf(emblem.id));
    });
  },
});

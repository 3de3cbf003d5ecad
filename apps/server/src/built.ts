// Where the build puts things. These paths are the same from src/ and from dist/.
import { fileURLToPath } from 'node:url';

export const WEB_BUILD = fileURLToPath(new URL('../../web/build', import.meta.url));
/** Each file named `<name>-worker.ts` is built into a script of its own. */
export const workerScript = (name: string) => new URL(`../dist/${name}-worker.js`, import.meta.url);
export const shippedSetting = (id: string) =>
  new URL(`../../../settings/${id}.yaml`, import.meta.url);

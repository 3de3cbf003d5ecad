// Where the build puts things. These paths are the same from src/ and from dist/.
import { fileURLToPath } from 'node:url';

export const WEB_BUILD = fileURLToPath(new URL('../../web/build', import.meta.url));
export const CHECKING_WORKER = new URL('../dist/checking-worker.js', import.meta.url);

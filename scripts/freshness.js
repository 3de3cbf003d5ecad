// Whether a checkout needs installing or building. It goes by contents, since a download has no
// git history, and a pull or a copy can give a file any date.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const APPS = ['apps/server', 'apps/web'];

const SOURCES = [
  'apps',
  'packages',
  'docs',
  'examples/adventures',
  'package.json',
  'pnpm-lock.yaml',
  'tsconfig.base.json',
];
const BUILT = ['apps/server/dist', 'apps/web/build'];
const NOT_SOURCE = /^(\.|(node_modules|dist|build)$)/;
const STAMP = 'node_modules/.riposte-build';

const has = (path) => existsSync(join(ROOT, path));
const textOf = (path) => (has(path) ? readFileSync(join(ROOT, path), 'utf8') : '');

function filesIn(path) {
  if (!has(path)) return [];
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path))
    .filter((name) => !NOT_SOURCE.test(name))
    .sort()
    .flatMap((name) => filesIn(`${path}/${name}`));
}

function fingerprintOf(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesIn)) {
    const bytes = readFileSync(join(ROOT, file));
    hash.update(`${file} ${bytes.length}\n`).update(bytes);
  }
  return hash.digest('hex');
}

/** pnpm keeps a copy of the lockfile that it last installed. Git on Windows changes line endings. */
export const isInstalled = () =>
  APPS.every((app) => has(`${app}/node_modules`)) &&
  textOf('node_modules/.pnpm/lock.yaml') === textOf('pnpm-lock.yaml').replace(/\r/g, '');

// The outputs count too, since `npm run dev` and turbo also write them.
const stampFor = (sources) => `${sources} ${fingerprintOf(BUILT)}`;

export const isBuilt = () => textOf(STAMP) === stampFor(fingerprintOf(SOURCES));

/** Runs a build and notes what it was made from. A file that is saved meanwhile leaves it stale. */
export function stamped(build) {
  const sources = fingerprintOf(SOURCES);
  build();
  writeFileSync(join(ROOT, STAMP), stampFor(sources));
}

// The one script behind every `npm run`. It reaches pnpm through npx, so a fresh
// clone needs nothing but Node and npm.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('..', import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));
const [task, ...taskArguments] = process.argv.slice(2);

// An outer `npm install -g` or `npm pack --dry-run` would otherwise steer the inner install.
const leakedFlag = /^npm_config_(global|prefix|omit|dry_run|location)$/i;
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !leakedFlag.test(name))),
  TURBO_TELEMETRY_DISABLED: '1',
};

function pnpm(...args) {
  const { status } = spawnSync('npx', ['--yes', packageManager, ...args], {
    cwd: fileURLToPath(root),
    env,
    stdio: 'inherit',
    shell: process.platform === 'win32',
  });
  if (status !== 0) process.exit(status ?? 1);
}

const turbo = (...args) => pnpm('exec', 'turbo', 'run', ...args);
const install = () =>
  pnpm('install', '--frozen-lockfile', '--prod=false', '--config.confirm-modules-purge=false');
const build = () => turbo('build', '--output-logs=errors-only');

const tasks = {
  prepare() {
    if (process.env.npm_config_user_agent?.startsWith('pnpm')) return;
    install();
    build();
  },
  async start() {
    install();
    build();
    // The server runs in this process, so signals reach it and it sees only its own arguments.
    process.argv.splice(2, 1);
    await import('../bin/riposte.js');
  },
  dev() {
    install();
    turbo('dev', '--env-mode=loose');
  },
  test() {
    install();
    build();
    turbo('types', 'lint', '--output-logs=errors-only');
    turbo('test', '--concurrency=1');
  },
  'test:install'() {
    install();
    pnpm('--filter', '@riposte/e2e', 'run', 'test:install');
  },
  bench() {
    install();
    build();
    pnpm(
      'exec',
      'node',
      'bench/node_modules/tsx/dist/cli.mjs',
      'bench/src/run.ts',
      ...taskArguments,
    );
  },
  format() {
    install();
    pnpm('--filter', '@riposte/tools', 'run', 'format');
  },
};

await tasks[task]();

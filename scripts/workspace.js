// The one script behind every `npm run`. It reaches pnpm through npx, so a fresh
// clone needs nothing but Node and npm, and an installed one starts with no network.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { APPS, isBuilt, isInstalled, ROOT, stamped } from './freshness.js';

const { engines, packageManager } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const [task, ...taskArguments] = process.argv.slice(2);

/** Whether this Node is in a range such as `^20.19` or `>=24`. */
function isNodeIn(range) {
  const [major, minor] = process.versions.node.split('.').map(Number);
  const [least, leastMinor = 0] = range.match(/\d+/g).map(Number);
  return major === least ? minor >= leastMinor : major > least && range.includes('>=');
}

if (!engines.node.split('||').some(isNodeIn)) {
  console.error(
    `Riposte cannot be built with Node ${process.versions.node}: it needs ${engines.node}. Install the current LTS from nodejs.org.`,
  );
  process.exit(1);
}

// An outer `npm install -g` or `npm pack --dry-run` would otherwise steer the inner install.
const leakedFlag = /^npm_config_(global|prefix|omit|dry_run|location)$/i;
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !leakedFlag.test(name))),
  TURBO_TELEMETRY_DISABLED: '1',
};

function run(command, args, options) {
  const { status, output } = spawnSync(command, args, {
    cwd: ROOT,
    env,
    stdio: 'inherit',
    shell: process.platform === 'win32',
    ...options,
  });
  if (status === 0) return;
  // What was held back is worth reading only now.
  process.stderr.write(output?.join('') ?? '');
  process.exit(status ?? 1);
}

const pnpm = (...args) => run('npx', ['--yes', packageManager, ...args]);
const turbo = (...args) => pnpm('exec', 'turbo', 'run', ...args);

function installAfresh() {
  console.error('Installing dependencies. This step needs the internet.');
  pnpm('install', '--frozen-lockfile', '--prod=false', '--config.confirm-modules-purge=false');
}

const install = () => isInstalled() || installAfresh();

/** Without turbo, which needs pnpm, and so npx, which waits a minute for a registry that is out of reach. */
function buildApps() {
  console.error('Building Riposte.');
  for (const app of APPS) {
    run('npm', ['run', '--silent', 'build'], {
      cwd: join(ROOT, app),
      env: { ...env, NODE_ENV: 'production', npm_config_update_notifier: 'false' },
      stdio: 'pipe',
    });
  }
}

function build() {
  if (isBuilt() && isInstalled()) return;
  install();
  stamped(buildApps);
}

/**
 * npm passes a signal on to the shell that it runs this in, and some shells die of it and tell nobody.
 * An `exec` in package.json would cure that, but Windows has none.
 */
function stopWithShell() {
  const shell = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 250).unref();
}

const tasks = {
  prepare() {
    if (process.env.npm_config_user_agent?.startsWith('pnpm')) return;
    // An `npm install` has just rearranged node_modules, whatever pnpm last left there.
    installAfresh();
    build();
  },
  build,
  async start() {
    if (process.env.npm_lifecycle_event === 'start') stopWithShell();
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
    // Through turbo, whose tests would otherwise build it all again.
    stamped(() => turbo('build', '--output-logs=errors-only'));
    turbo('types', 'lint', '--output-logs=errors-only');
    // The server's tests often wait, which leaves room for the engine's. The browsers leave none.
    turbo('test', '--filter=!@riposte/e2e');
    turbo('test', '--filter=@riposte/e2e');
  },
  'test:install'() {
    install();
    pnpm('--filter', '@riposte/e2e', 'run', 'test:install');
  },
  bench() {
    build();
    pnpm(
      'exec',
      'node',
      'bench/node_modules/tsx/dist/cli.mjs',
      // Or the generator's own garbage would show in the latencies.
      '--max-semi-space-size=64',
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

// `npm start`, in a checkout with the real scripts and stand-ins for the apps and for npx.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from './testing/process.ts';

const building = (build) => JSON.stringify({ type: 'module', scripts: { build } });
const FILES = {
  'pnpm-lock.yaml': 'first',
  'bin/riposte.js': "import '../apps/server/dist/cli.js';",
  'packages/engine/cli.js': "console.log('serving 1')",
  'apps/server/package.json': building('mkdir -p dist && cp ../../packages/engine/cli.js dist'),
  'apps/web/package.json': building('mkdir -p build && echo page > build/index.html'),
  'path/npx': `#!/bin/sh
    echo npx
    [ -z "$OFFLINE" ] || exit 1
    mkdir -p node_modules/.pnpm apps/server/node_modules apps/web/node_modules
    cp pnpm-lock.yaml node_modules/.pnpm/lock.yaml`,
};

function checkout() {
  const root = scratchFolder();
  onTestFinished(() => rmSync(root, { recursive: true }));
  function write(path, text) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { mode: 0o755 });
    utimesSync(join(root, path), 0, 0);
  }
  for (const path of ['scripts', 'package.json'])
    cpSync(new URL(`../../../${path}`, import.meta.url), join(root, path), { recursive: true });
  for (const [path, text] of Object.entries(FILES)) write(path, text);

  function run({ isOnline = false, node = process.versions.node } = {}) {
    const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${node}'})`;
    const PATH = join(root, 'path') + delimiter + process.env.PATH;
    return spawnSync(process.execPath, ['--import', pretend, 'scripts/workspace.js', 'start'], {
      cwd: root,
      env: { PATH, HOME: root, OFFLINE: isOnline ? '' : '1' },
      encoding: 'utf8',
    });
  }
  /** What happened, of installing, building and serving. */
  function start(how) {
    const { stdout, stderr } = run(how);
    return (stderr + stdout).match(/^(Building|npx|serving \d)/gm)?.sort() ?? [];
  }
  return { root, write, run, start };
}

function builtCheckout() {
  const made = checkout();
  expect(made.start({ isOnline: true })).toEqual(['Building', 'npx', 'serving 1']);
  return made;
}

describe.skipIf(process.platform === 'win32')('npm start', () => {
  it('serves a built checkout with no network and no building, whatever else is kept there', () => {
    const { write, start } = builtCheckout();
    write('data/riposte.db', 'a campaign');
    expect(start()).toEqual(['serving 1']);
  });

  it('rebuilds with no network after a pull, or once something else has written the build', () => {
    const { write, start } = builtCheckout();
    write('packages/engine/cli.js', "console.log('serving 2')");
    expect(start()).toEqual(['Building', 'serving 2']);
    write('apps/server/dist/cli.js', "console.log('serving 3')");
    expect(start()).toEqual(['Building', 'serving 2']);
  });

  it('never serves the old build when the new one cannot be installed or built', () => {
    const { root, write, start } = builtCheckout();
    write('pnpm-lock.yaml', 'second');
    expect(start()).toEqual(['npx']);
    expect(start({ isOnline: true })).toEqual(['Building', 'npx', 'serving 1']);
    rmSync(join(root, 'packages/engine/cli.js'));
    expect([start(), start()]).toEqual([['Building'], ['Building']]);
  });

  it('lets the server stop cleanly when npm is killed', async () => {
    const { root, write } = builtCheckout();
    write(
      'packages/engine/cli.js',
      `process.on('SIGTERM', () => (console.log('stopped'), process.exit()));
       setTimeout(() => {}, 20_000);
       console.log('serving');`,
    );
    const env = { PATH: process.env.PATH, HOME: root, npm_config_update_notifier: 'false' };
    const npm = spawn('npm', ['start', '--silent'], { cwd: root, env });
    let said = '';
    npm.stdout.on('data', (words) => (said += words)).once('data', () => npm.kill());
    await once(npm, 'close');
    expect(said).toBe('serving\nstopped\n');
  });

  it.each(['18.20.4', '20.18.3', '21.7.3', '22.11.0', '23.11.0'])(
    'says in one line that Node %s will not do',
    (node) => {
      const { status, stdout, stderr } = checkout().run({ node });
      expect([status, stdout]).toEqual([1, '']);
      expect(stderr).toMatch(new RegExp(`^Riposte cannot be built with Node ${node}: .*\n$`));
    },
  );

  it.each(['20.19.0', '22.12.0', '24.0.0', '26.1.0'])('goes on to install on Node %s', (node) => {
    expect(checkout().start({ node })).toEqual(['npx']);
  });
});

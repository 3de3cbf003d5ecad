// `npm run test:install` runs these. They need the npm registry, and git sees only what is committed.
import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { freePort, scratchFolder, ServerProcess } from '../apps/server/src/testing/process.ts';
import manifest from '../package.json' with { type: 'json' };
import { expect, test as base } from './support/fixtures.ts';

const CHECKOUT = new URL('..', import.meta.url);
const PICTURE = fileURLToPath(new URL('apps/web/static/preview.png', CHECKOUT));

function run(cwd: string, command: string, ...args: string[]) {
  // pnpm started this test, and a user's npm would not claim to be pnpm.
  const env = { ...process.env, npm_config_user_agent: undefined };
  return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
}

const install = (folder: string, ...args: string[]) =>
  run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', ...args);

/** Each installs into an empty folder, and returns the `riposte` command. */
const WAYS = {
  'the tarball'(folder: string) {
    run(fileURLToPath(CHECKOUT), 'npm', 'pack', '--pack-destination', folder);
    install(folder, '--global', '--prefix', folder, `./${manifest.name}-${manifest.version}.tgz`);
    return join(folder, 'bin/riposte');
  },
  git(folder: string) {
    writeFileSync(join(folder, 'package.json'), '{}');
    install(folder, `git+${CHECKOUT.href}`);
    return join(folder, 'node_modules/.bin/riposte');
  },
};

for (const [way, installInto] of Object.entries(WAYS)) {
  const test = base.extend({
    async server({ settings }, use) {
      const folder = scratchFolder();
      const riposte = installInto(folder);
      expect(run(folder, riposte, '--version').trim()).toBe(manifest.version);
      const env = { ...settings, DATA_DIR: join(folder, 'data') };
      const server = await new ServerProcess(await freePort(), env, [], riposte).start();
      await use(server);
      await server.kill();
      rmSync(folder, { recursive: true });
    },
  });

  test(`installed from ${way}, it serves the whole product`, async ({ group, server }) => {
    const narrator = await group.narrator();
    const { page } = narrator;
    await narrator.press('Start a scene');
    await narrator.fill({ Title: 'The docks' });
    await narrator.dialog.getByLabel('Add a picture').setInputFiles(PICTURE);
    await narrator.submit('Start the scene');

    await server.kill();
    await server.start();
    const wren = await group.player('Wren');
    await wren.press(/^The Duellist/);
    await expect(narrator.cast).toContainText('Wren');
    await expect(wren.page.locator('.backdrop .upload img')).toHaveJSProperty('naturalWidth', 1200);

    await page.goto(`${group.home}help/contests`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Contests');
    const fonts = await page.evaluate(async () =>
      [...(await document.fonts.ready)]
        .filter(({ status }) => status === 'loaded')
        .map(({ family }) => family),
    );
    expect(fonts).toContain('Vollkorn');
  });
}

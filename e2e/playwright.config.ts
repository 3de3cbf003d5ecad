import { defineConfig } from '@playwright/test';
import { reportSkipped } from '../apps/server/src/testing/skipping.ts';
import { findChromium, HEADLESS_SHELL } from './support/chromium.ts';

const executablePath = findChromium(HEADLESS_SHELL);
if (!executablePath) {
  reportSkipped(
    'browser tests',
    'Install Chromium (apt-get install chromium-headless-shell), set CHROMIUM_PATH, or run `npx playwright install chromium`.',
  );
}

export default defineConfig({
  testMatch: executablePath ? '*.spec.ts' : [],
  // Generous, because no test here measures speed.
  timeout: 240_000,
  expect: { timeout: 20_000 },
  // One more than the cores, since a test waits on its animations.
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    actionTimeout: 20_000,
    launchOptions: {
      executablePath,
      // Browsers treat localhost as secure. A LAN name gets what a phone at home gets: plain http.
      args: ['--no-proxy-server', '--host-resolver-rules=MAP *.test 127.0.0.1'],
    },
  },
});

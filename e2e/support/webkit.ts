// Playwright cannot drive Debian's WebKit, so this goes through WebDriver on a virtual display.
import { spawn, spawnSync } from 'node:child_process';
import { expect } from '@playwright/test';
import { Builder, type WebDriver } from 'selenium-webdriver';
import { freePort } from '../../apps/server/src/testing/process.ts';

export const hasWebKit = ['WebKitWebDriver', 'xvfb-run'].every(
  (program) => spawnSync('which', [program]).status === 0,
);

export async function withWebKit(use: (driver: WebDriver) => Promise<void>) {
  const port = await freePort();
  const address = `http://127.0.0.1:${port}`;
  // In a process group of its own, so that the display and the browser end with it.
  const { pid } = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { PATH: process.env.PATH, HOME: process.env.HOME },
  });
  try {
    await expect(() => fetch(`${address}/status`)).toPass({ timeout: 20_000 });
    const driver = await new Builder()
      .usingServer(address)
      .withCapabilities({ browserName: 'MiniBrowser' })
      .build();
    await use(driver).finally(() => driver.quit());
  } finally {
    if (pid) process.kill(-pid);
  }
}

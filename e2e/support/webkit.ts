// Playwright cannot drive Debian's WebKit, so this goes through WebDriver on a virtual display.
import { spawn, spawnSync } from 'node:child_process';
import { expect } from '@playwright/test';
import { Builder, By } from 'selenium-webdriver';
import { freePort } from '../../apps/server/src/testing/process.ts';
import { SIZES } from './inspection.ts';

export const hasWebKit = ['WebKitWebDriver', 'xvfb-run'].every(
  (program) => spawnSync('which', [program]).status === 0,
);

async function tabIn(driver) {
  await driver
    .manage()
    .window()
    .setRect({ ...SIZES.phone, height: 680 });
  return {
    run: (script, ...values) => driver.executeScript(script, ...values),
    click: (path) => driver.findElement(By.xpath(path)).click(),
    open: (url) => driver.get(url),
    reload: () => driver.navigate().refresh(),
    screenshot: () => driver.takeScreenshot(),
    type: (path, text) => driver.findElement(By.xpath(path)).sendKeys(text),
  };
}

export async function withWebKit(use) {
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
    await tabIn(driver)
      .then(use)
      .finally(() => driver.quit());
  } finally {
    if (pid) process.kill(-pid);
  }
}

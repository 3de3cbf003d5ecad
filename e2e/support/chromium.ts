import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** The same engine with no windows, which open for each person in a test and take much of its time. */
export const HEADLESS_SHELL = 'chromium-headless-shell';

export function findChromium(...preferred: string[]) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = [...preferred, ...NAMES].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return [process.env.CHROMIUM_PATH, ...onPath, chromium.executablePath()].find(
    (path) => path && existsSync(path),
  );
}

// Playwright cannot drive Debian's Firefox, and Debian has no geckodriver, so this speaks WebDriver BiDi to it.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';
import Bidi from 'selenium-webdriver/bidi/index.js';
import { freePort, scratchFolder } from '../../apps/server/src/testing/process.ts';
import { removeFolder } from '../../apps/server/src/testing/remove-folder.ts';
import { SIZES } from './inspection.ts';

const program = ['firefox-esr', 'firefox'].find((name) => spawnSync('which', [name]).status === 0);
export const hasFirefox = Boolean(program);

async function tabIn(bidi) {
  async function send(method, params) {
    const { result, error, message } = await bidi.send({ method, params });
    if (error) throw new Error(`${method}: ${message}`);
    return result;
  }
  await send('session.new', { capabilities: {} });
  const { context } = await send('browsingContext.create', { type: 'tab' });
  const tell = (method, params = {}) => send(method, { context, ...params });
  const perform = (type, actions) =>
    tell('input.performActions', { actions: [{ type, id: type, actions }] });
  async function run(script, ...values) {
    const { result, exceptionDetails } = await send('script.evaluate', {
      expression: `JSON.stringify((${script})(...${JSON.stringify(values)}) ?? null)`,
      target: { context },
      awaitPromise: false,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.text);
    return JSON.parse(result.value);
  }
  async function click(path) {
    const point = await run((path) => {
      const element = document.evaluate(path, document).iterateNext();
      element.scrollIntoView({ block: 'center' });
      const { x, y, width, height } = element.getBoundingClientRect();
      const point = { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
      if (!element.contains(document.elementFromPoint(point.x, point.y))) throw 'It is covered.';
      return point;
    }, path);
    const presses = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
    await perform('pointer', [{ type: 'pointerMove', ...point }, ...presses]);
  }
  await tell('browsingContext.setViewport', { viewport: SIZES.phone });
  return {
    run,
    click,
    open: (url) => tell('browsingContext.navigate', { url, wait: 'complete' }),
    reload: () => tell('browsingContext.reload', { wait: 'complete' }),
    screenshot: async () => (await tell('browsingContext.captureScreenshot')).data,
    async type(path, text) {
      await click(path);
      const strokes = (value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }));
      await perform('key', [...text].flatMap(strokes));
    },
  };
}

export async function withFirefox(use) {
  const [port, profile] = [await freePort(), scratchFolder()];
  const firefox = spawn(
    program,
    ['--headless', '--no-remote', '--profile', profile, `--remote-debugging-port=${port}`],
    { stdio: 'ignore', env: { PATH: process.env.PATH, HOME: profile } },
  );
  const exited = once(firefox, 'exit');
  try {
    await expect(() => fetch(`http://127.0.0.1:${port}/`)).toPass({ timeout: 60_000 });
    const bidi = new Bidi(`ws://127.0.0.1:${port}/session`);
    await use(await tabIn(bidi)).finally(() => bidi.close());
  } finally {
    firefox.kill();
    await exited;
    await removeFolder(profile);
  }
}

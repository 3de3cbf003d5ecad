// A phone in real Chromium.
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { chromium, type Browser, type Locator, type Page, type Response } from '@playwright/test';
import { known } from '@riposte/engine';
import { Api } from '@riposte/protocol';
import { wireTo } from '../../apps/server/src/testing/chaos/wire.ts';
import { findChromium } from '../../e2e/support/chromium.ts';
import { withSubject } from './subjects.ts';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
/** A quick tap. */
const FINGER_DOWN_MS = 50;
const ROUND_TRIP_MS = 150;
const SLOW_NETWORK = {
  offline: false,
  downloadThroughput: 9e6 / 8,
  uploadThroughput: 1.5e6 / 8,
};

export async function newTable(home: string, system = 'contests') {
  const api = new Api(home);
  const { campaign } = await api.startCampaign({ name: 'Salt and Lantern', system });
  return { api, campaign, link: `${home}j/${(await api.invite(campaign)).token}` };
}

export async function newPhone(browser: Browser): Promise<Page> {
  const page = await (await browser.newContext(PHONE)).newPage();
  // tsx wraps named functions in a helper that a page lacks.
  await page.addInitScript('globalThis.__name = (value) => value');
  return page;
}

/** Resolves to the way back. A slowed page keeps a core busy, so only the one being timed is slowed. */
export async function slowCpu(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  return () => devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
}

async function slowNetwork(page: Page, latency: number): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.emulateNetworkConditions', { ...SLOW_NETWORK, latency });
}

/** Moves a page behind a proxy that holds every byte, since Chromium's own delay spares a WebSocket's messages. */
export async function slowLine(page: Page): Promise<() => void> {
  const address = new URL(page.url());
  const direct = Number(address.port);
  const carry = (from: Socket, to: Socket) =>
    from.setNoDelay().on('data', (bytes) => setTimeout(() => to.write(bytes), ROUND_TRIP_MS / 2));
  const { port, close } = await wireTo(
    () => direct,
    (near, far) => (carry(near, far), carry(far, near)),
  );
  address.port = String(port);
  await slowNetwork(page, 0);
  await page.goto(address.href);
  return close;
}

/** Without the checks that Playwright runs inside the page, which would be timed with the tap. */
export async function tapPlainly(button: Locator): Promise<void> {
  const { x, y, width, height } = known(await button.boundingBox());
  const devtools = await button.page().context().newCDPSession(button.page());
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
  const down = devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await sleep(FINGER_DOWN_MS);
  await Promise.all([
    down,
    devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
  ]);
  await devtools.detach();
}

export async function join(page: Page, link: string, name = 'Wren'): Promise<Page> {
  await page.goto(link);
  await page.getByLabel('Your name').fill(name);
  await page.getByRole('button', { name: 'Join', exact: true }).tap();
  await page.getByRole('region', { name: 'Decision' }).waitFor();
  return page;
}

export async function slowDown(page: Page): Promise<void> {
  await slowCpu(page);
  await slowNetwork(page, ROUND_TRIP_MS);
}

export const withBrowser = <Result>(work: (browser: Browser, home: string) => Promise<Result>) =>
  withSubject({}, async ({ server: { home } }) => {
    const browser = await chromium.launch({ executablePath: findChromium() });
    return work(browser, home).finally(() => browser.close());
  });

/** Starts counting the scripts that a page fetches. What it returns stops, and gives their gzipped kB. */
export function scriptsOf(page: Page): () => Promise<number> {
  const scripts = new Map<string, Promise<Buffer>>();
  const count = (response: Response) =>
    response.url().endsWith('.js') && scripts.set(response.url(), response.body());
  page.on('response', count);
  return async () => {
    page.off('response', count);
    const bodies = await Promise.all(scripts.values());
    return bodies.reduce((sum, script) => sum + gzipSync(script).length, 0) / 1000;
  };
}

/** Resolves to the time at which a finger next lifts from a tap, or comes down. */
export const nextTap = (page: Page, type: 'click' | 'pointerdown' = 'click') =>
  page.evaluate(
    (type) =>
      new Promise<number>((resolve) =>
        addEventListener(type, ({ timeStamp }) => resolve(performance.timeOrigin + timeStamp), {
          once: true,
          capture: true,
        }),
      ),
    type,
  );

/** Resolves to the time just after the frame that first shows some text, or something that matches a selector. */
export const paintOf = (page: Page, wanted: { text: string } | { selector: string }) =>
  page.evaluate(
    (wanted) =>
      new Promise<number>((resolve) => {
        const { body } = document;
        const observer = new MutationObserver(() => {
          if (
            !('text' in wanted
              ? body.textContent.includes(wanted.text)
              : body.querySelector(wanted.selector))
          )
            return;
          observer.disconnect();
          // Not a timer, which Chromium holds back while a finger is down.
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.timeOrigin + performance.now());
          requestAnimationFrame(() => port2.postMessage(0));
        });
        observer.observe(body, {
          subtree: true,
          childList: true,
          characterData: true,
          attributeFilter: ['aria-busy', 'data-pressed'],
        });
      }),
    wanted,
  );

// What a phone feels, in real Chromium.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import { systems } from '@riposte/engine/systems';
import { medianOf, millisecondsOf, quantile } from './load.ts';
import {
  join,
  newPhone,
  newTable,
  nextTap,
  paintOf,
  scriptsOf,
  slowCpu,
  slowDown,
  withBrowser,
} from './phone.ts';
import { seatedClient } from './seated.ts';

const STORY_ENTRIES = 10_000;

async function scriptKb(browser: Browser, home: string, system: string): Promise<number> {
  const page = await newPhone(browser);
  const fetchedKb = scriptsOf(page);
  await join(page, (await newTable(home, system)).link);
  await page.waitForLoadState('networkidle');
  return fetchedKb().finally(() => page.context().close());
}

/** From opening the link, with an empty cache, until the name can be typed and sent. */
async function joinInteractiveMs(browser: Browser, link: string): Promise<number> {
  const page = await newPhone(browser);
  await slowDown(page);
  await page.goto(link, { waitUntil: 'commit' });
  const usable = await page.waitForFunction(
    () => document.querySelector('form input') && performance.now(),
  );
  return Number(await usable.jsonValue().finally(() => page.context().close()));
}

async function tapToScreensMs(tapping: Page, watching: Page): Promise<number[]> {
  for (const page of [tapping, watching]) await page.getByRole('button', { name: 'Story' }).tap();
  const times = [];
  for (let tap = 0; tap < 60; tap++) {
    await tapping.getByLabel('Message').fill(`Tap ${tap}.`);
    const tapped = nextTap(tapping);
    const painted = paintOf(watching, { text: `Tap ${tap}.` });
    await sleep(100);
    await tapping.getByRole('button', { name: 'Send' }).tap();
    times.push((await painted) - (await tapped));
  }
  return times;
}

/** Until a prompt that came up while the phone was offline is on its screen. */
async function reconnectMs(page: Page, ask: () => Promise<unknown>): Promise<number> {
  await page.context().setOffline(true);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await page.getByText('Reconnecting…').waitFor();
  await ask();
  const painted = paintOf(page, { text: '% success' });
  await sleep(100);
  const back = await page.evaluate(() => performance.timeOrigin + performance.now());
  await page.context().setOffline(false);
  const ms = (await painted) - back;
  if (ms < 0) throw new Error('The prompt was on the screen before the network was back.');
  await page.getByRole('button', { name: /^Roll ·/ }).tap();
  await page.getByText('% success').waitFor({ state: 'detached' });
  return ms;
}

/** Scrolls from the newest entry to the oldest, and resolves to the length of each frame. */
async function scrollingFrames(page: Page): Promise<number[]> {
  await page.getByRole('button', { name: 'Story' }).tap();
  await page
    .getByText(`Entry ${STORY_ENTRIES - 1}.`)
    .first()
    .waitFor({ state: 'attached' });
  await slowCpu(page);
  return page.getByRole('log').evaluate(async (feed) => {
    const frames = [];
    for (let last = performance.now(); feed.querySelector('button:not(.icon)');) {
      feed.scrollTop -= 400;
      const now = await new Promise<number>(requestAnimationFrame);
      frames.push(now - last);
      last = now;
    }
    return frames;
  });
}

export function measureBrowser() {
  return withBrowser(async (browser, home) => {
    const scriptsKb: Record<string, number> = {};
    for (const { id } of systems) scriptsKb[id] = await scriptKb(browser, home, id);
    const { api, campaign, link } = await newTable(home);
    const joinMs = await medianOf(3, () => joinInteractiveMs(browser, link));

    const [wren, bram] = [
      await join(await newPhone(browser), link),
      await join(await newPhone(browser), link),
    ];
    await wren.getByRole('button', { name: /^The Duellist/ }).tap();
    const taps = await tapToScreensMs(wren, bram);
    await bram.close();
    const narrator = await seatedClient(api, campaign);
    const check = {
      type: 'callCheck',
      characters: Object.keys(narrator.seated?.view.campaign.players ?? {}),
      attribute: 'brawn',
      difficulty: 'normal',
    };
    const reconnect = await medianOf(5, () => reconnectMs(wren, () => narrator.send(check)));

    const address = wren.url();
    await wren.goto('about:blank');
    for (let entry = 0; entry < STORY_ENTRIES; entry++)
      await narrator.send({ type: 'say', text: `Fog rolls off the water. Entry ${entry}.` });
    narrator.close();
    const longStoryOpenMs = await millisecondsOf(() =>
      wren.goto(address).then(() => wren.getByRole('region', { name: 'Decision' }).waitFor()),
    );
    const frames = await scrollingFrames(wren);
    return {
      scriptsKb,
      joinMs,
      chatP50Ms: quantile(taps, 0.5),
      chatP95Ms: quantile(taps, 0.95),
      reconnectMs: reconnect,
      longStoryOpenMs,
      scrollFrameP50Ms: quantile(frames, 0.5),
      scrollFrameP95Ms: quantile(frames, 0.95),
    };
  });
}

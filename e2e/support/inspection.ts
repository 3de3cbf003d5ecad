import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

export const SIZES = {
  phone: { width: 360, height: 640 },
  tablet: { width: 820, height: 1100 },
  desktop: { width: 1366, height: 800 },
};

/** Whatever scrolls sideways or is too small to touch. It runs in the page. */
export const faultsInLayout = () =>
  [...document.querySelectorAll<HTMLElement>('html, body *')].flatMap((element) => {
    const scrollsSideways =
      element.scrollWidth > element.clientWidth + 1 &&
      (element.matches('html') || /auto|scroll/.test(getComputedStyle(element).overflowX)) &&
      !element.matches('textarea, .told table, .offers');
    const isTiny =
      element.matches('button:not(.term), .chip') &&
      element.offsetWidth > 0 &&
      Math.min(element.offsetWidth, element.offsetHeight) < 44;
    return scrollsSideways || isTiny
      ? [
          `${scrollsSideways ? 'scrolls sideways' : 'too small'}: ${element.outerHTML.slice(0, 160)}`,
        ]
      : [];
  });

/** Saves a picture, if SCREENSHOTS names a folder. */
export async function picture(page: Page, name: string) {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`), animations: 'disabled' });
}

async function inBothThemes(page: Page, look: (theme: string) => Promise<void>) {
  const wear = (theme?: string) =>
    page.evaluate((theme) => void (document.documentElement.dataset.theme = theme), theme);
  const own = await page.evaluate(() => document.documentElement.dataset.theme);
  for (const theme of ['dark', 'light']) {
    await wear(theme);
    await look(theme);
  }
  await wear(own);
}

/** What axe finds in either theme. */
export async function violations(page: Page) {
  const found: string[] = [];
  await inBothThemes(page, async (theme) => {
    // Text that is still fading in, or changing theme, would be measured as too faint.
    await page.evaluate(() => {
      for (const animation of document.getAnimations())
        if (animation.effect?.getComputedTiming().iterations !== Infinity) animation.finish();
    });
    // Legacy mode spares a second page for each run, which only frames need.
    const axe = new AxeBuilder({ page }).setLegacyMode();
    // A theme changes nothing but colours.
    if (theme === 'light') axe.withRules(['color-contrast', 'link-in-text-block']);
    for (const { id, nodes } of (await axe.analyze()).violations)
      found.push(`${theme}, ${id}: ${nodes[0]?.html}`);
  });
  return found;
}

/**
 * Too slow for every run, so only for moments whose name matches the pattern in SURVEY:
 * checks and pictures every size in both themes. Faults fail the test without stopping it.
 */
export async function survey(page: Page, moment: string) {
  if (!process.env.SURVEY || !new RegExp(process.env.SURVEY).test(moment)) return;
  expect.soft(await violations(page), moment).toEqual([]);
  const own = page.viewportSize() ?? SIZES.desktop;
  for (const [name, size] of Object.entries(SIZES)) {
    await page.setViewportSize(size);
    await inBothThemes(page, (theme) => picture(page, `${moment}.${name}.${theme}`));
    expect.soft(await page.evaluate(faultsInLayout), `${moment} on a ${name}`).toEqual([]);
  }
  await page.setViewportSize(own);
}

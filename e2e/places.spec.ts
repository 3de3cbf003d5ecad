import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { LOOK_IDS, PLACES } from '@riposte/engine/places';
import { expect, test } from './support/fixtures.ts';
import type { Person } from './support/person.ts';
import { pictureFile } from './support/pictures.ts';

const BUILT = new URL('../apps/web/build/_app/immutable/places/', import.meta.url);

/** Each pair of a text colour and a ground that is under 4.5 to 1. It runs in a page. */
function faintPairs(looks: readonly string[]): string[] {
  const pen = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  const root = document.documentElement;
  function luminance(token: string, over = '#000'): number {
    const colour = getComputedStyle(root).getPropertyValue(`--${token}`);
    if (!colour) throw new Error(`There is no --${token}.`);
    for (const fillStyle of [over, colour]) Object.assign(pen, { fillStyle }).fillRect(0, 0, 1, 1);
    const [r = 0, g = 0, b = 0] = [...pen.getImageData(0, 0, 1, 1).data].map((value) =>
      value > 10 ? ((value / 255 + 0.055) / 1.055) ** 2.4 : value / 255 / 12.92,
    );
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  }
  const inks = ['text', 'decision-text', 'friend', 'foe', 'success'];
  const pairs = (texts: string[], grounds: string[]) =>
    texts.flatMap((text) => grounds.map((ground) => [text, ground] as const));
  const all = [
    ...pairs([...inks, 'muted'], ['page', 'card', 'control']),
    ...pairs([...inks, 'veiled-muted'], ['veil', 'veiled-card']),
    ...pairs(['text'], ['control-hover', 'friend-ground', 'foe-ground', 'success-ground']),
    ...pairs(['on-decision'], ['decision']),
  ];
  const faint: string[] = [];
  for (const look of looks)
    for (const theme of ['dark', 'light']) {
      Object.assign(root.dataset, { look, theme });
      // Any picture, however noisy, lies between these two.
      for (const picture of ['#000', '#fff'])
        for (const [text, ground] of all) {
          const ratio = luminance(text) / luminance(ground, picture);
          if (Math.max(ratio, 1 / ratio) < 4.5)
            faint.push(`${look}, ${theme}: ${text} on ${ground} over ${picture}`);
        }
    }
  return faint;
}

const backdrop = ({ page }: Person) => page.locator('.backdrop .loaded img').last();
const shows = (person: Person, place: string) =>
  expect(backdrop(person)).toHaveAttribute('src', new RegExp(`/${place}\\.svg$`));
const fetched = ({ page }: Person, pattern: RegExp) =>
  page
    .evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name))
    .then((names) => [...new Set(names.flatMap((name) => pattern.exec(name)?.[1] ?? []))]);

test('every place is a small, well-formed picture, and text is legible on any', async ({
  group,
}) => {
  group.hasPlaces = true;
  const { page } = await group.arrive('Visitor', false);
  await page.goto(group.home);
  const [hash] = readdirSync(BUILT);
  for (const place of PLACES) {
    const svg = readFileSync(new URL(`${hash}/${place}.svg`, BUILT), 'utf8');
    expect(svg, place).not.toMatch(/NaN|undefined|Infinity|filter|#[\da-f]{7}|#[\da-f]*-/);
    expect(gzipSync(svg).length, place).toBeLessThan(14_000);
  }
  await page.evaluate(
    async (addresses) => {
      for (const src of addresses) await Object.assign(new Image(), { src }).decode();
    },
    PLACES.map((place) => `_app/immutable/places/${hash}/${place}.svg`),
  );
  expect(await page.evaluate(faintPairs, LOOK_IDS)).toEqual([]);
});

test('the look and the place reach everyone, and a phone fetches only those in use', async ({
  group,
}) => {
  group.hasPlaces = true;
  const narrator = await group.arrive('Narrator', false);
  await narrator.page.goto(group.home);
  await narrator.press('Start a table');
  await narrator.choose('Setting', 'Space');
  await group.create(narrator);
  const wren = await group.player('Wren');
  await wren.press(/^The Marine/);
  await shows(wren, 'orbit-day');
  await expect(wren.page.locator('html')).toHaveAttribute('data-look', 'space');

  await narrator.press('Start a scene');
  await narrator.fill({ Title: 'Attack on the bridge' });
  await expect(narrator.dialog.getByRole('radio', { name: 'Alarm' })).toBeChecked();
  await narrator.submit('Start the scene');
  await shows(wren, 'bridge-alarm');

  await narrator.press('Edit scene');
  await narrator.dialog.getByRole('radio', { name: 'Automatic' }).focus();
  for (const key of ['ArrowRight', 'Tab', 'ArrowRight']) await narrator.key(key);
  await narrator.submit('Save');
  await shows(wren, 'orbit-dusk');
  expect(await fetched(wren, /places\/\w+\/(.+)\.svg/)).toEqual([
    'orbit-day',
    'bridge-alarm',
    'orbit-dusk',
  ]);
  await expect.poll(() => fetched(wren, /(exo-2|zilla-slab).*woff/)).toEqual(['exo-2']);

  await narrator.press('Menu');
  await narrator.choose('Look', 'City mystery');
  await narrator.closeDialog();
  await expect(wren.page.locator('html')).toHaveAttribute('data-look', 'mystery');
  await shows(wren, 'orbit-dusk');

  // An upload covers the place, which stands in for it on a phone that cannot get it.
  await narrator.press('Edit scene');
  await narrator.dialog.getByLabel('Add a picture').setInputFiles(await pictureFile());
  await narrator.submit('Save');
  await expect(backdrop(wren)).toHaveAttribute('src', /pictures/);
  await wren.page.route(/pictures/, (route) => route.abort());
  await wren.page.reload();
  await shows(wren, 'orbit-dusk');

  await narrator.press('Menu');
  await narrator.dialog.getByRole('link', { name: 'All your campaigns' }).click();
  await expect(narrator.page.locator('html')).not.toHaveAttribute('data-look');
});

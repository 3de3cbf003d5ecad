import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures.ts';

const rulesOf = (id: string) =>
  readFileSync(new URL(`../docs/rules/${id}.md`, import.meta.url), 'utf8');

test('every page of the help fits a phone, and links only to the others', async ({ group }) => {
  const reader = await group.arrive('Reader', true);
  const { page } = reader;
  await page.goto(group.home);
  await reader.touch(page.getByRole('link', { name: 'Help' }));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Playing');

  const [places, links] = [[] as string[], [] as string[]];
  for (const tab of await page.getByRole('navigation').getByRole('link').all()) {
    await reader.touch(tab);
    await expect(page).toHaveTitle(`${(await tab.innerText()).trim()} · Riposte`);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await reader.looksRight(`help-${page.url().split('/').at(-1)}`);
    const article = page.getByRole('article');
    const anchors = await article.locator('[id]').evaluateAll((all) => all.map(({ id }) => id));
    places.push(page.url(), ...anchors.map((anchor) => `${page.url()}#${anchor}`));
    links.push(...(await article.locator('a').evaluateAll((all) => all.map(({ href }) => href))));
  }
  expect(links.length).toBeGreaterThan(10);
  expect(links.filter((link) => !places.includes(link))).toEqual([]);

  await page.goto(`${group.home}help/narrating`);
  await reader.touch(page.getByRole('link', { name: 'export' }));
  await expect(page.getByRole('heading', { name: 'Taking it with you' })).toBeInViewport();
  await reader.isAccessible();
});

test("a table's menu opens its rules, with each ruling and house rule marked", async ({
  group,
}) => {
  const narrator = await group.narrator({ system: 'Twin Dice', isPhone: true });
  await narrator.press('Menu');
  const opened = narrator.page.waitForEvent('popup');
  await narrator.touch(narrator.page.getByRole('link', { name: 'Rules and help' }));
  const help = await opened;
  await expect(help.getByRole('heading', { level: 1 })).toHaveText('Twin Dice');
  const inText = (words: RegExp) => rulesOf('twin-dice').match(words)?.length ?? NaN;
  await expect(help.locator('.ruling')).toHaveCount(inText(/Ruling[^*\n]*\*\*/g));
  await expect(help.locator('.house-rule')).toHaveCount(inText(/House rule[^*\n]*\*\*/g));
});

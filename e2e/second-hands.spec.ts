import { readFileSync } from 'node:fs';
import { readyPlayer, startContest } from './support/contests.ts';
import { expect, test } from './support/fixtures.ts';
import type { Person } from './support/person.ts';

test.use({ skipsTheDoor: true });
test.beforeEach(({ group }) => {
  group.hasForecasts = true;
});

const forecastOf = (narrator: Person) => narrator.button(/^Forecast/, narrator.cast);

test('a narrator generates an encounter, and the autopilot plays it until taken over', async ({
  group,
}) => {
  const narrator = await group.narrator();
  const wren = await readyPlayer(group, 'Wren');
  const scripts: string[] = [];
  wren.page.on('worker', (worker) => scripts.push(worker.url()));

  await narrator.press('Generate foes…');
  await narrator.press(/^Even/);
  await expect(narrator.dialog).toContainText(/The party prevails: \d+%/, { timeout: 60_000 });
  await narrator.looksRight('hands-01-encounter');
  await narrator.isAccessible();
  const band = await narrator.dialog.getByRole('list').first().innerText();
  await narrator.key('Escape');
  await narrator.press('Generate foes…');
  await expect(narrator.dialog.getByRole('list').first()).toHaveText(band, {
    useInnerText: true,
    timeout: 60_000,
  });
  await narrator.submit('Bring in');
  await expect(forecastOf(narrator)).toContainText(/The party prevails: \d+% \(\d+–\d+\)/);
  await narrator.touch(forecastOf(narrator));
  await expect(narrator.dialog).toContainText('From 1,000 simulated fights');
  await narrator.looksRight('hands-02-forecast');
  await narrator.closeDialog();

  await startContest(narrator, 'Fight');
  // Whoever is first, Wren is asked something without the narrator touching a thing.
  const letItHappen = wren.button('Let it happen', wren.dock);
  const pass = wren.button('Pass', wren.dock);
  await expect(letItHappen.or(pass)).toBeVisible();
  if (await pass.isVisible()) await wren.decide('Pass');
  await expect(narrator.story).toContainText(/→ .?Wren.* damage/);
  await narrator.looksRight('hands-03-autopilot');

  await narrator.touch(narrator.cast.getByRole('switch', { name: 'Autopilot' }));
  await expect(wren.story).toContainText('The narrator takes over');
  await expect(wren.cast.getByText('Forecast')).toHaveCount(0);
  expect(scripts).toEqual([]);
});

for (const [system, id, foe] of [
  ['Twin Dice', 'twin-dice', 'Wolf'],
  ['Action Matrix', 'action-matrix', 'Bridge troll'],
] as const) {
  test(`${system} has a generator, a bestiary and a forecast, on a phone`, async ({ group }) => {
    const narrator = await group.narrator({ system, isPhone: true });
    const file = JSON.parse(
      readFileSync(new URL(`../examples/encounter-${id}.json`, import.meta.url), 'utf8'),
    );
    await narrator.press('Menu');
    await narrator.press('Sheets and printing');
    await narrator.dialog.locator('input[type=file]').setInputFiles({
      name: 'party.json',
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify({ ...file, sheets: file.sheets.slice(0, 4) })),
    });
    await expect(narrator.story).toContainText('Ilse');
    await narrator.page.reload();
    await narrator.openTab('Cast');

    await narrator.press('Generate foes…');
    await narrator.press(/^Hard/);
    await expect(narrator.dialog).toContainText(/The party prevails: \d+%/, { timeout: 60_000 });
    await narrator.looksRight(`hands-${id}-0-encounter`);
    await narrator.press('Boss');
    await expect(narrator.button('Bring in')).toBeVisible();
    await narrator.looksRight(`hands-${id}-1-foe`);
    await narrator.choose('Where from', 'Bestiary');
    await narrator.press(`Add ${foe}`);
    await expect(narrator.button(`Add ${foe}`)).toContainText('1 here');
    await narrator.looksRight(`hands-${id}-2-bestiary`);
    await narrator.closeDialog();
    await expect(forecastOf(narrator)).toContainText('The party prevails');
    await narrator.looksRight(`hands-${id}-4-roster`);
    await narrator.touch(forecastOf(narrator));
    await expect(narrator.dialog).toContainText('Who is likely to fall');
    await narrator.looksRight(`hands-${id}-5-forecast`);
  });
}

test('each system has an odds page', async ({ group }) => {
  const reader = await group.arrive('Reader', true);
  const { page } = reader;
  const row = (table: RegExp, name: RegExp) =>
    page.getByRole('table', { name: table }).getByRole('row', { name });
  await page.goto(group.home);
  await page.getByRole('link', { name: 'The odds in Contests' }).tap();
  await expect(row(/attribute or less/, /^4/).getByRole('cell')).toHaveText(['67%', '50%', '40%']);
  await page.getByLabel('Your die').selectOption('d12');
  await expect(page.getByRole('figure')).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('status').first()).toContainText('you win 79%');
  await reader.looksRight('odds-contests');
  await reader.isAccessible();

  await page.getByRole('link', { name: 'Twin Dice' }).tap();
  await expect(row(/one unscratched die/, /^Engage/).getByRole('cell')).toHaveText([
    '67%',
    '50%',
    '40%',
    '33%',
  ]);
  await reader.looksRight('odds-twin-dice');

  await page.goto(`${group.home}odds/action-matrix`);
  const failure = page
    .getByRole('figure', { name: 'How the check goes' })
    .getByRole('listitem')
    .first();
  await expect(failure).toHaveText(/Failure\s+2%/);
  await reader.press('Take out a d6');
  await expect(failure).toHaveText(/Failure\s+13%/);
  await reader.looksRight('odds-action-matrix');
});

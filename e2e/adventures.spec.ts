import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readyPlayer } from './support/contests.ts';
import { expect, test } from './support/fixtures.ts';
import { pictureFile } from './support/pictures.ts';

test.use({ skipsTheDoor: true });

const BELL = readFileSync(new URL('../examples/drowned-bell.md', import.meta.url), 'utf8');

test('a folder of notes is previewed, imported, played, changed and exported', async ({
  group,
}, info) => {
  const narrator = await group.narrator({ isPhone: true });
  const wren = await readyPlayer(group, 'Wren');
  const { page } = narrator;
  const part = (name: string | RegExp) => page.getByRole('group', { name, exact: true });

  await test.step('the preview', async () => {
    const folder = info.outputPath('Vault');
    mkdirSync(folder, { recursive: true });
    const marked = BELL.replace('are lit.', 'are lit. %%MARK%%').replaceAll('secret: ', '$&MARK ');
    writeFileSync(
      join(folder, 'Bell.md'),
      `${marked}\n![[the crypt.png|300]]\n\n> [!clock] Dawn (1)\n`,
    );
    writeFileSync(join(folder, 'the crypt.png'), (await pictureFile()).buffer);
    await narrator.openTab('Prep');
    await expect(page.getByText('Drop in your notes')).toBeVisible();
    await narrator.looksRight('adventures-1-empty');
    await page.getByLabel('Choose a folder').setInputFiles(folder);
    await expect(part('Mistakes')).toContainText(/Bell.md, line \d+: Segments/);
    await expect(part('Ambush at the docks')).toContainText('are lit. One boat');
    await expect(part('The crypt')).toContainText('the crypt.png');
    await expect(narrator.dialog).not.toContainText('MARK');
    await narrator.looksRight('adventures-2-preview');
    await narrator.submit('Import');
  });

  await test.step('each piece is one tap from the table', async () => {
    const foes = part('Orla, Krell, Thug ×3');
    await expect(foes).toContainText(/party prevails .?\d+%/);
    await narrator.looksRight('adventures-3-scene');
    await narrator.isAccessible();
    await narrator.press('Show');
    await expect(wren.stage).toContainText('The tide is out');
    await narrator.openTab('Prep');
    await narrator.press('Bring in', foes);
    await expect(narrator.button('In play', foes)).toBeDisabled();
    await expect(wren.stage).toContainText('Orla');
    await narrator.press('Start');
    await expect(wren.stage).toContainText('The watch arrives');
    await narrator.press('Roll', part('What is in the crate?'));
    await expect(part('What is in the crate?')).toContainText(/Rolled \d: \w/);
    await narrator.press('Give');
    await expect(wren.stage).toContainText('church brass');
  });

  await test.step('links lead to people and scenes', async () => {
    await narrator.touch(page.getByRole('link', { name: 'Orla' }));
    await expect(part('Orla')).toContainText("the Abbess's sister");
    await narrator.touch(page.getByRole('link', { name: 'the crypt' }));
    await expect(part('The crypt').locator('blockquote strong').first()).toHaveText(
      'If they brought no light',
    );
    await narrator.press('Spotlight');
    await expect(wren.stage).toContainText('She does not blink');
    expect(await wren.page.content()).not.toMatch(/MARK|bargain|Salt fish|Candlesticks/);
  });

  await test.step('a piece is written on the screen, and goes into the export', async () => {
    await narrator.press('Add to it');
    await narrator.choose('What', 'Table');
    await narrator.fill({
      Title: 'What floats by?',
      'Rows, one to a line': '1-5 A candle\n6 A hand',
    });
    await narrator.submit('Add');
    await narrator.press('Move the scene up');
    await narrator.looksRight('adventures-4-written');
    const download = page.waitForEvent('download');
    await narrator.touch(page.getByRole('link', { name: 'Export as adventure' }));
    const zip = await (await download).path();
    await narrator.press('Import…');
    await page.getByLabel('Choose files').setInputFiles(zip);
    await expect(narrator.dialog.getByRole('heading', { level: 3 })).toContainText([
      'The crypt',
      'Ambush at the docks',
    ]);
    await expect(narrator.dialog.getByRole('group', { name: 'The crypt' })).toContainText(
      '1 table',
    );
  });
});

test('the same file, dropped on a laptop, plays in another system', async ({ group }) => {
  const narrator = await group.narrator({ system: 'Action Matrix' });
  const wren = await group.player('Wren');
  await narrator.openTab('Prep');
  await narrator.page.getByText('Drop in your notes').evaluate((target, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'bell.md'));
    target.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, BELL);
  await narrator.submit('Import');
  await narrator.press('Show');
  await narrator.press('Bring in', narrator.page.getByRole('group', { name: /^Orla, Krell/ }));
  await narrator.press('Give');
  await expect(narrator.cast).toContainText('Krell');
  await expect(wren.stage).toContainText('church brass');
  expect(await wren.page.content()).not.toMatch(/bargain|sister/);
});

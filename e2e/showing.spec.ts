import type { Locator } from '@playwright/test';
import { readyPlayer } from './support/contests.ts';
import { expect, test } from './support/fixtures.ts';
import type { Person } from './support/person.ts';

test.use({ skipsTheDoor: true });

/** A chart of 4,000 by 3,000 pixels, with a label of 12 pixels on each island. It runs in a page. */
function drawChart(): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: 4000, height: 3000 });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  Object.assign(pen, { fillStyle: '#a9c7cf', font: '12px sans-serif', textAlign: 'center' });
  pen.fillRect(0, 0, 4000, 3000);
  for (let island = 0; island < 192; island++) {
    const [x, y] = [(island % 16) * 250 + 125, Math.floor(island / 16) * 250 + 125];
    const size = 50 + ((island * island * 37) % 90);
    pen.beginPath();
    pen.ellipse(x, y, size, size * 0.7, island, 0, 7);
    pen.fillStyle = '#e9dcb8';
    pen.fill();
    pen.fillStyle = '#000';
    pen.fillText(`Gull Rock ${island}`, x, y);
  }
  return canvas.toDataURL('image/jpeg', 0.9).replace(/.*,/, '');
}

/** Where the picture is drawn, as it is fitted and zoomed. */
const areaOf = (within: Locator) =>
  within.getByRole('img', { name: 'The Gull Isles' }).evaluate((image) => {
    const box = image.getBoundingClientRect();
    const width = Math.min(box.width, (box.height * 4) / 3);
    const height = (width * 3) / 4;
    const [left, top] = [box.x + (box.width - width) / 2, box.y + (box.height - height) / 2];
    return { left, top, width, height };
  });

/** The spot of the picture that someone's ping is on, in hundredths. */
async function spotOf(name: string, within: Locator) {
  const ping = within.locator('.ping', { hasText: name });
  const { x, y } = await ping.evaluate((dot) => dot.getBoundingClientRect().toJSON());
  const { left, top, width, height } = await areaOf(within);
  return [(x - left) / width, (y - top) / height].map((part) => Math.round(100 * part));
}

const shown = ({ page }: Person, name: string) => page.getByRole('article', { name, exact: true });
const boxOf = ({ page }: Person) => page.getByLabel('Message', { exact: true });

test('the narrator shows a person, a map and a note, and a player joins in from the table', async ({
  group,
}) => {
  const narrator = await group.narrator();
  const [wren, tv] = [await readyPlayer(group, 'Wren'), await group.television(narrator)];

  await test.step('someone in the spotlight outlasts a reload, and speaks in one tap', async () => {
    await narrator.press('Spotlight');
    await narrator.fill({
      Name: 'Abbess Corvane',
      'A line about them (optional)': 'She does not blink.',
    });
    await narrator.looksRight('spotlight-dialog');
    await narrator.submit('Show them');
    await wren.page.reload();
    for (const person of [wren, tv])
      await expect(shown(person, 'In the spotlight')).toContainText('She does not blink.');
    await narrator.press('Speak as them');
    await expect(boxOf(narrator)).toBeFocused();
    await narrator.say('You are late, and you are followed.');
    await expect(wren.story).toContainText(/Abbess Corvane.*You are late/s);
  });

  await test.step('one message box, with one draft, talks and rolls from the Table tab', async () => {
    await boxOf(wren).fill('I check the street');
    await wren.openTab('Story');
    await expect(boxOf(wren)).toHaveValue('I check the street');
    await wren.openTab('Table');
    await expect(boxOf(wren)).toHaveValue('I check the street');
    await wren.say('I check the street behind us.');
    await wren.press('Roll');
    for (const die of ['d6', 'd6', 'd20']) await wren.press(`Add a ${die}`);
    await wren.looksRight('quick-roll');
    await wren.submit('Roll them');
    await expect(narrator.story).toContainText(/behind us\..*2d6 ?\+ ?1?d20/s);
    await expect(wren.stage.getByText(/^Rolls \d+/)).toBeInViewport();
    for (const person of [wren, narrator, tv]) await person.looksRight(`spotlight-${person.name}`);
    await wren.isAccessible();
  });

  await test.step('a reaction floats up everywhere, with a name', async () => {
    await wren.press('React');
    await wren.looksRight('reactions');
    await Promise.all([
      ...[wren, narrator, tv].map(({ page }) =>
        expect(page.locator('[data-reaction=cheer]')).toHaveText('Wren'),
      ),
      wren.press('Hooray'),
    ]);
  });

  await test.step('a map takes the spotlight, and zooms until its labels are life size', async () => {
    await narrator.press('Spotlight');
    await narrator.press('A new one…');
    await narrator.fill({ Title: 'The Gull Isles' });
    const buffer = Buffer.from(await narrator.page.evaluate(drawChart), 'base64');
    const file = { name: 'isles.jpg', mimeType: 'image/jpeg', buffer };
    await narrator.dialog.locator('[type=file]').setInputFiles(file);
    await narrator.button('Remove the picture').waitFor();
    await narrator.submit('Hand it out');
    for (const person of [wren, tv])
      await expect(shown(person, 'Handout').locator('img')).toHaveJSProperty('naturalWidth', 1600);
    const size = wren.page.viewportSize();
    await wren.page.setViewportSize({ width: 390, height: 800 });
    const overflow = () => wren.stage.evaluate((pane) => pane.scrollHeight - pane.clientHeight);
    await expect.poll(overflow, 'the picture leaves the board its room').toBe(0);
    await wren.page.setViewportSize(size);
    await wren.press('The Gull Isles', shown(wren, 'Handout'));
    const map = wren.dialog.getByRole('img', { name: 'The Gull Isles' });
    await expect(map).toHaveJSProperty('naturalWidth', 4000);
    await wren.looksRight('map-whole');
    const { left, top, width, height } = await areaOf(wren.dialog);
    const spot = [left + width * 0.28, top + height * 0.63] as const;
    for (const zoomed of [1200, 4000]) {
      await wren.page.mouse.dblclick(...spot);
      await expect.poll(async () => (await areaOf(wren.dialog)).width).toBeCloseTo(zoomed, -1);
    }
  });

  await test.step('a ping is on the same spot at any zoom, on the card and on the television', async () => {
    const { left, top, width, height } = await areaOf(wren.dialog);
    await wren.page.touchscreen.tap(left + width * 0.28, top + height * 0.63);
    const frames = [wren.dialog, shown(narrator, 'Handout'), shown(tv, 'Handout')];
    for (const spot of await Promise.all(frames.map((frame) => spotOf('Wren', frame))))
      expect(spot).toEqual([28, 63]);
    for (const person of [wren, narrator, tv]) await person.looksRight(`map-${person.name}`);

    await narrator.press('The Gull Isles', shown(narrator, 'Handout'));
    await expect(narrator.dialog.getByRole('application')).toBeFocused();
    await narrator.key('Enter');
    expect(await spotOf('Narrator', wren.dialog)).toEqual([50, 50]);
    await wren.press('Go to Narrator');
    await expect(wren.dialog.getByRole('application').getByText('Narrator')).toBeInViewport();
    await wren.isAccessible();
    for (const person of [wren, narrator]) await person.closeDialog();
  });

  await test.step('a whisper waits sealed for a phone that was away, is answered, and is gone', async () => {
    const table = wren.page.url();
    await wren.page.goto('about:blank');
    await narrator.press('Take down');
    await narrator.say('/w Wren The abbess has your letter.');
    await wren.page.goto(table);
    const note = wren.button(/^A whisper from Narrator/);
    await expect(note).toBeVisible();
    await expect(wren.story).toContainText('your letter');
    await expect(wren.page.getByText('your letter').filter({ visible: true })).toHaveCount(0);
    await wren.looksRight('note-sealed');
    await wren.touch(note);
    await expect(wren.dialog).toContainText('The abbess has your letter.');
    await wren.dialog.getByLabel(/^Your answer/).fill('Then I take it back.');
    await wren.looksRight('note-opened');
    await wren.submit('Whisper back');
    await expect(narrator.button(/^A whisper from Wren/)).toBeVisible();
    await narrator.looksRight('note-narrator');
    await wren.page.reload();
    await expect(boxOf(wren)).toBeVisible();
    await expect(note).toHaveCount(0);
    await expect(tv.page.locator('body')).not.toContainText(/letter|Sealed/);
  });
});

import type { Locator } from '@playwright/test';
import { colourOf, sidewaysPhoto } from '../apps/server/src/testing/photo.ts';
import { readyPlayer } from './support/contests.ts';
import { expect, test } from './support/fixtures.ts';
import type { Person } from './support/person.ts';

test.use({ skipsTheDoor: true });

const imageIn = (place: Locator) => place.locator('.face img').first();
const rowOf = (person: Person, name: string) => person.button(new RegExp(`^${name}`), person.cast);

/** The page fetches it, with its own cookie. */
const fetched = ({ page }: Person, src: string) =>
  page.evaluate(async (src) => {
    const reply = await fetch(src);
    return { status: reply.status, bytes: [...new Uint8Array(await reply.arrayBuffer())] };
  }, src);

async function upload(person: Person, buffer: Buffer) {
  const file = { name: 'photo.jpg', mimeType: 'image/jpeg', buffer };
  await person.dialog.getByLabel('Upload a portrait').setInputFiles(file);
}

test('faces are picked, cropped, seen by others, and secret while hidden', async ({ group }) => {
  const [photo, narrator] = await Promise.all([sidewaysPhoto(), group.narrator({ isPhone: true })]);
  const wren = await readyPlayer(group, 'Wren');
  const heard: string[] = [];
  wren.page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => heard.push(String(payload))),
  );
  await wren.page.reload();
  await narrator.openTab('Cast');
  const seenByNarrator = imageIn(rowOf(narrator, 'Wren'));
  await expect(seenByNarrator).toHaveAttribute('src', /swordwoman\.svg$/);

  await wren.openTab('Sheet');
  await wren.press('Choose a face');
  await wren.fill({ 'Find an emblem': 'corsair' });
  await wren.choose('Emblem', 'Pirate captain');
  await wren.choose('Colour', 'Plum');
  await wren.looksRight('choosing a face');
  await wren.isAccessible();
  await wren.submit('Use this face');
  await expect(seenByNarrator).toHaveAttribute('src', /pirate-captain\.svg$/);
  await expect(seenByNarrator).not.toHaveJSProperty('naturalWidth', 0);

  await wren.press('Choose a face');
  await upload(wren, Buffer.from('not a photo'));
  await expect(wren.dialog.getByRole('alert')).toContainText('cannot open that file');
  await upload(wren, photo);
  await wren.dialog.getByLabel('Zoom').fill('3');
  await wren.dialog.getByRole('application').hover();
  await wren.page.mouse.down();
  await wren.page.mouse.move(180, 0, { steps: 3 });
  await wren.page.mouse.up();
  await wren.looksRight('framing a portrait');
  await wren.submit('Use this portrait');
  await wren.submit('Use this face');
  await expect(seenByNarrator).toHaveAttribute('src', /pictures/);
  const colourAt = async (person: Person, image: Locator) => {
    const { bytes } = await fetched(person, String(await image.getAttribute('src')));
    return colourOf(Buffer.from(bytes));
  };
  expect(await colourAt(narrator, seenByNarrator)).toEqual([0, 0, 1]);

  await narrator.press('Add NPCs');
  await narrator.fill({ Name: 'Hydra', 'How many': 3 });
  await expect(imageIn(narrator.dialog)).toHaveAttribute('src', /hydra\.svg$/);
  await narrator.press('Choose a face');
  await upload(narrator, photo);
  await expect(narrator.dialog.getByRole('application')).toBeFocused();
  for (const key of [...Array(8).fill('+'), ...Array(12).fill('ArrowDown')])
    await narrator.page.keyboard.press(key);
  await narrator.submit('Use this portrait');
  await narrator.submit('Use this face');
  const secret = String(await imageIn(narrator.dialog).getAttribute('src'));
  await narrator.touch(narrator.dialog.getByLabel('Keep them hidden'));
  await narrator.submit('Add 3');
  expect((await fetched(wren, secret)).status).toBe(404);
  // Commits arrive in order, so by this one the hidden group's has come too.
  await narrator.openTab('Story');
  await narrator.say('All is quiet.');
  await expect(wren.story).toContainText('All is quiet.');
  expect(heard.join()).toContain('All is quiet.');
  expect(heard.join()).not.toMatch(new RegExp(`hydra|${secret.split('/').at(-1)}`, 'i'));

  await narrator.openTab('Prep');
  await narrator.press(/^Reveal/);
  expect(await colourAt(wren, imageIn(rowOf(wren, 'Hydras ×3')))).toEqual([1, 0, 0]);
  await wren.touch(rowOf(wren, 'Hydras ×3'));
  await expect(rowOf(wren, 'Hydra \\d')).toHaveCount(3);
});

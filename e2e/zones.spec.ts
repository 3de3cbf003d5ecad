import type { Locator } from '@playwright/test';
import { addFoes, readyPlayer, startContest } from './support/contests.ts';
import { expect, test } from './support/fixtures.ts';
import type { Person } from './support/person.ts';

test.use({ skipsTheDoor: true });

const zone = ({ stage }: Person, name: string) => stage.getByRole('list', { name, exact: true });
const face = (person: Person, name: string) => person.button(new RegExp(`^On stage: ${name},`));

async function middleOf(thing: Locator) {
  const { x, y, width, height } = await thing.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function dragByFinger({ page }: Person, thing: Locator, to: Locator) {
  // The face may have landed under the last tap, which is covered for a moment.
  await expect(page.locator('.tap-shield')).toHaveCount(0);
  const [start, end] = [await middleOf(thing), await middleOf(to)];
  const screen = await page.context().newCDPSession(page);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [start] });
  for (const point of [{ ...start, x: start.x + 30 }, end])
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('faces move between zones, in a place that outlasts a fight', async ({ group }) => {
  group.hasPlaces = true;
  const narrator = await group.narrator();
  const wren = await readyPlayer(group, 'Wren');
  async function allSee(name: string, ...faces: string[]) {
    for (const person of [narrator, wren])
      await expect(zone(person, name).getByRole('listitem')).toContainText(faces);
    await expect(zone(wren, name).getByRole('listitem')).toHaveCount(faces.length);
  }
  const art = wren.page.locator('.backdrop img').last();

  await narrator.press('Start a scene');
  await narrator.fill({
    Title: 'Below',
    'Zones, one on each line (optional)': 'Stair\nNave\nAltar',
  });
  await narrator.choose('Place', 'Crypt');
  await narrator.submit('Start the scene');
  await addFoes(narrator, { Name: 'Thug', 'How many': 3 });
  await allSee('Stair', 'Wren');
  await allSee('Altar', 'Thugs ×3');
  await expect(art).toHaveAttribute('src', /crypt/);

  await test.step('the spotlight leaves a small phone its faces', async () => {
    await narrator.press('Edit scene');
    await narrator.fill({ 'What the players see (optional)': 'Water drips on stone. '.repeat(9) });
    await narrator.submit('Save');
    await narrator.press('Spotlight');
    await narrator.fill({ Name: 'Wren', 'A line about them (optional)': 'She waits. '.repeat(7) });
    await narrator.submit('Show them');
    await expect(wren.stage.getByRole('article', { name: 'In the spotlight' })).toBeVisible();
    for (const part of [wren.stage.getByRole('heading', { name: 'Below' }), face(wren, 'Wren')])
      await expect(part).toBeInViewport({ ratio: 1 });
    await narrator.press('Take down');
  });

  await test.step('a player moves their own by tap and by finger', async () => {
    await wren.touch(face(wren, 'Wren'));
    await wren.looksRight('zones-01-in-hand');
    await wren.press('Move to Nave');
    await allSee('Nave', 'Wren');
    await expect(narrator.stage.locator('[aria-live]')).toHaveText('Wren moves to Nave.');
    await dragByFinger(wren, face(wren, 'Wren'), zone(wren, 'Stair'));
    await allSee('Stair', 'Wren');
  });

  await test.step("and not another's, whose sheet opens instead", async () => {
    await face(wren, 'Thugs ×3').press('ArrowLeft');
    await wren.touch(face(wren, 'Thugs ×3'));
    await expect(wren.dialog.getByRole('group', { name: "Thug 1's sheet" })).toBeVisible();
    await wren.closeDialog();
    await expect(wren.button(/^Move to/)).toHaveCount(0);
    await allSee('Altar', 'Thugs ×3');
  });

  await test.step('the narrator drags a group, splits one off and moves it by keyboard', async () => {
    await face(narrator, 'Thugs ×3').dragTo(zone(narrator, 'Nave'));
    await allSee('Nave', 'Thugs ×3');
    await narrator.touch(face(narrator, 'Thugs ×3'));
    await narrator.stage.getByRole('checkbox', { name: 'Thug 2' }).uncheck();
    await narrator.press('Move to Altar');
    await allSee('Altar', 'Thugs ×2');
    await face(narrator, 'Thug 2').press('ArrowLeft');
    await allSee('Stair', 'Wren', 'Thug 2');
    await expect(face(narrator, 'Thug 2')).toBeFocused();
  });

  await test.step('all of it lasts through a fight, a change of scenery and a reload', async () => {
    await startContest(narrator, 'Fight');
    await expect(wren.stage.getByRole('list', { name: 'Turn order' })).toContainText('Thug 3');
    await expect(art).toHaveAttribute('src', /crypt/);
    await narrator.press('Edit scene');
    await narrator.fill({ 'Zones, one on each line (optional)': 'Rubble\nNave\nAltar' });
    await narrator.choose('Place', 'Forest');
    await narrator.submit('Save');
    await wren.page.reload();
    await allSee('Rubble', 'Wren', 'Thug 2');
    await expect(art).toHaveAttribute('src', /forest/);
    await expect(face(wren, 'Wren')).toHaveAccessibleName(/\d+ energy, \d+ health/);
    await wren.looksRight('zones-02-fight');
    await wren.isAccessible();
  });
});

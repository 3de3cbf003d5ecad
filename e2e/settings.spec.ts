import { readFileSync } from 'node:fs';
import { castOf } from '@riposte/engine';
import { openingFor, SeededRandom } from '@riposte/engine/forecast';
import { systems } from '@riposte/engine/systems';
import { clientOf } from './support/client.ts';
import { expect, test, type Group } from './support/fixtures.ts';
import type { Person } from './support/person.ts';

test.use({ skipsTheDoor: true });

const FANTASY =
  /\b(brawn|agility|wisdom|charm|health|energy|armour|wound(s|ed)?|gold|coins?|spell\w*|magic|\w*sword|maul|rapier|dagger|(cross|long|short)bow|knight|witch|troll|finesse|consort|fiddle|insane|madness)\b/gi;
const NAMES = { contests: 'Contests', 'twin-dice': 'Twin Dice', 'action-matrix': 'Action Matrix' };

/** With what only a screen reader or a glossary would say. */
const wordsOn = ({ page }: Person) =>
  page.evaluate(() => {
    const labelled = [...document.querySelectorAll('[aria-label], [title], [popover]')];
    const hidden = labelled.map(
      (one) => `${one.ariaLabel} ${one.title} ${one.matches('[popover]') && one.textContent}`,
    );
    return [document.body.innerText, ...hidden].join('\n');
  });

async function startInSpace(group: Group, system: string) {
  const narrator = await group.arrive('Narrator', false);
  await narrator.page.goto(group.home);
  await narrator.press('Start a table');
  await narrator.page.getByRole('radio', { name: system, exact: true }).check();
  await narrator.choose('Setting', 'Space');
  await group.create(narrator);
  return narrator;
}

for (const system of systems)
  test(`a whole space fight in ${NAMES[system.id]} has no fantasy word`, async ({ group }) => {
    const narrator = await startInSpace(group, NAMES[system.id]);
    const [wren, tv] = [await group.player('Wren'), await group.television(narrator)];
    async function check() {
      for (const person of [narrator, wren, tv])
        expect((await wordsOn(person)).match(FANTASY), person.name).toBeNull();
    }
    await wren.button(/^The Marine/).waitFor();
    await wren.looksRight(`setting-${system.id}-newcomer`);
    await check();
    await wren.press(/^The Marine/);
    await narrator.press('Generate foes…');
    await narrator.choose('Where from', 'Bestiary');
    await narrator.press('Add Trooper');
    await narrator.looksRight(`setting-${system.id}-bestiary`);
    await check();
    await narrator.closeDialog();

    // Each seat plays as a forecast would, and the screens follow.
    const clients = [await clientOf(narrator, system), await clientOf(wren, system)];
    const [chair] = clients;
    const play = () => chair.seated.view.play;
    await expect.poll(() => castOf(play()).length).toBe(2);
    const cast = Object.keys(play().characters);
    if (system.autopilot)
      await chair.send({ type: 'setAutopilot', characters: cast.slice(1), on: false });
    expect(await chair.send(openingFor(system, play(), cast))).toMatchObject({ ok: true });
    const chance = new SeededRandom(1);
    for (let step = 0; play().fight && system.fights.prevailed(play()) === null; step++) {
      for (const client of clients) {
        const { seat, view } = client.seated;
        for (const prompt of client.prompts.filter((one) => one.seat === seat)) {
          const move =
            prompt.kind === 'roll'
              ? { type: 'throwDice' }
              : system.fights.answer(view, prompt, chance);
          if (move && (await client.send({ ...move, prompt: prompt.id })).ok) break;
        }
      }
      await check();
      if (step === 2)
        for (const person of [narrator, wren, tv])
          await person.looksRight(`setting-${system.id}-${person.name}`);
    }
    await check();
    const story = await narrator.page.evaluate(async () =>
      (await fetch(location.href.replace('/t/', '/api/campaigns/') + '/story')).text(),
    );
    expect(story).toMatch(/Wren.*Trooper|Trooper.*Wren/);
    expect(story.match(FANTASY)).toBeNull();
    for (const client of clients) client.close();
  });

test('the narrator edits, exports, switches and imports a setting', async ({ group }) => {
  const narrator = await startInSpace(group, 'Contests');
  const wren = await group.player('Wren');
  await narrator.press('Menu');
  await narrator.press('Setting: Space…');
  await narrator.press('Edit the words');
  await narrator.fill({ "The setting's name": 'The Deep', Brawn: 'ballast' });
  await narrator.looksRight('setting-words');
  await narrator.submit('Save');
  await expect(wren.stage).toContainText('Ballast 5');

  await narrator.press('Edit as YAML');
  const text = narrator.dialog.getByLabel('The setting, as YAML');
  const yaml = await text.inputValue();
  await text.fill(yaml.replace('weapons: [ram]', 'weapons: [harpoon]'));
  await narrator.press('Save', narrator.dialog);
  const line = yaml.slice(0, yaml.indexOf('weapons: [ram]')).split('\n').length;
  await expect(narrator.dialog.getByRole('alert')).toContainText(
    `Line ${line}: The Salvager needs "harpoon"`,
  );
  await narrator.looksRight('setting-yaml');
  await text.fill(yaml.replace('title: The Pilot', 'title: The Diver'));
  await narrator.submit('Save');
  await wren.press(/^The Diver/);

  const download = narrator.page.waitForEvent('download');
  await narrator.dialog.getByRole('link', { name: 'Export the setting' }).click();
  const buffer = readFileSync(await (await download).path());
  await narrator.choose('Setting', 'City mystery');
  await expect(wren.page.locator('html')).toHaveAttribute('data-look', 'mystery');
  await wren.openTab('Sheet');
  await expect(wren.cast).toContainText(/Grit[^]*Blaster/);
  await narrator.looksRight('setting-dialog');

  const file = { name: 'deep.yaml', mimeType: 'application/yaml', buffer };
  await narrator.dialog.getByLabel('Import a setting').setInputFiles(file);
  await expect(wren.cast).toContainText('Ballast');
});

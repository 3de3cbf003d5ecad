// The adventures that come with the game.
import { readdirSync, readFileSync } from 'node:fs';
import { SECTION_NAMES, SETTING_IDS, viewFor } from '@riposte/engine';
import { isEmblem } from '@riposte/engine/emblems';
import { stateFromView } from '@riposte/engine/forecast';
import { linkFinder, simulationOf, WIKI_LINK } from '@riposte/engine/prep';
import { SHIPPED } from '@riposte/engine/setting';
import { systems } from '@riposte/engine/systems';
import { Game } from '@riposte/engine/testing';
import { describe, expect, it } from 'vitest';
import { playsAll, prepOf } from '../testing/adventures.ts';
import { found } from '../testing/found.ts';
import { blobOf, exportOf, markdownOf } from '../testing/files.ts';
import { narratorAt, playerOf, serverWith } from '../testing/people.ts';

const RUNS = 100;
const FOLDER = new URL('../../../../examples/adventures/', import.meta.url);
const adventures = readdirSync(FOLDER).map((name) => {
  const text = readFileSync(new URL(name, FOLDER), 'utf8');
  return { name, text, setting: /^setting: (.*)/m.exec(text)?.[1] };
});

it('there is one for each setting', () => {
  expect(adventures.map(({ setting }) => setting).sort()).toEqual(SETTING_IDS.toSorted());
});

describe.each(adventures)('$name', ({ name, text, setting }) => {
  it('has its pictures, and public lines that fit the spotlight', async () => {
    const { introduction, scenes } = await found(text);
    expect([introduction, ...scenes].filter(({ place, read }) => !place || !read)).toEqual([]);
    expect(text.match(/(?<=^face: ).*/gm).filter((face) => !isEmblem(face))).toEqual([]);
    expect(text.match(/(?<=^about: ).{201}/gm)).toBeNull();
  });

  if (setting !== 'fantasy')
    it('has no fantasy word', () => {
      expect(text).not.toMatch(
        /\b(gold|spell|magic|sword|dagger|bow|potion|wizard|dragon|tavern)s?\b/i,
      );
    });

  it.each(systems)('has no walkover or massacre for four ready-mades in $id', async (system) => {
    const game = new Game(system, ['Wren', 'Bram', 'Ilse', 'Tam']);
    if (setting !== 'fantasy') game.send('s0', { type: 'chooseSetting', setting });
    for (const [at, readyMade] of Object.keys(SHIPPED[setting][system.id].readyMade)
      .slice(0, 4)
      .entries())
      game.send(`s${at + 1}`, { type: 'takeReadyMade', readyMade, name: `Player ${at}` });
    const fights = (await found(text)).scenes
      .map(({ characters }) => characters.filter(({ side }) => side === 'foe'))
      .filter(({ length }) => length);
    expect(fights).toHaveLength(2);
    // As the narrator's card has it.
    const start = stateFromView(system, viewFor(game.state, 's0'));
    for (const foes of fights) {
      const { prevails, loses, fighters } = simulationOf(system, start, foes).run(RUNS).forecast;
      const fallen = fighters.reduce((sum, { inParty, falls }) => sum + (inParty ? falls : 0), 0);
      expect.soft(prevails, foes[0].name).toBeGreaterThan(0.45);
      // A party that yields has been beaten as surely as one whose four members fell.
      expect.soft(fallen + 4 * loses, foes[0].name).toBeGreaterThan(0.3);
    }
  });

  it.each(systems)('plays in $id, and no secret or note reaches a player', async (system) => {
    const server = await serverWith({ RATE_LIMIT_FACTOR: '100' });
    const narrator = await (await narratorAt(server.home, system.id)).opens('prep');
    if (setting !== 'fantasy') await narrator.does({ type: 'chooseSetting', setting });
    const wren = await playerOf(narrator, 'Wren');
    const [readyMade] = Object.keys(SHIPPED[setting][system.id].readyMade);
    await wren.does({ type: 'takeReadyMade', readyMade, name: 'Wren' });
    const report = await narrator.api.importAdventure(narrator.campaign, blobOf(text), { name });
    expect(report.problems).toEqual([]);
    await narrator.does({ type: 'startSession' });
    const scenes = prepOf(narrator);
    const find = linkFinder(scenes);
    expect(
      [...text.matchAll(WIKI_LINK)].map((link) => link[2]).filter((to) => !find(to, scenes[0])),
    ).toEqual([]);

    await playsAll(narrator);
    await expect.poll(() => wren.view.seq).toBe(narrator.view.seq);
    await wren.opens(...SECTION_NAMES);
    const runsIn = (words: string) => {
      const all = words.replace(/\\n/g, ' ').toLowerCase().match(/\w+/g) ?? [];
      return all.slice(6).map((_, at) => all.slice(at, at + 7).join(' '));
    };
    const received = new Set(
      runsIn(
        JSON.stringify([
          wren.heard,
          wren.view,
          await wren.api.recap(wren.campaign, 1),
          await markdownOf(wren),
          await exportOf(wren),
        ]),
      ),
    );
    const hidden = scenes.flatMap(({ notes, pieces }) => [
      notes,
      ...pieces.flatMap(({ secret = '', rows = [] }) => [secret, ...rows.map((row) => row.text)]),
    ]);
    expect(hidden.flatMap(runsIn).length).toBeGreaterThan(1000);
    expect(hidden.flatMap(runsIn).filter((run) => received.has(run))).toEqual([]);
    expect(scenes.filter((scene) => !received.has(runsIn(scene.text)[0]))).toEqual([]);
  });
});

// The adventures that come with the game.
import { readdirSync, readFileSync } from 'node:fs';
import { SECTION_NAMES, SETTING_IDS } from '@riposte/engine';
import { isEmblem } from '@riposte/engine/emblems';
import { linkFinder, WIKI_LINK } from '@riposte/engine/prep';
import { systems } from '@riposte/engine/systems';
import { describe, expect, it } from 'vitest';
import { found, playsAll, prepOf } from '../testing/adventures.ts';
import { blobOf, exportOf, markdownOf } from '../testing/files.ts';
import { narratorAt, playerOf, serverWith } from '../testing/people.ts';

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

  it.each(systems)('plays in $id, and no secret or note reaches a player', async (system) => {
    const server = await serverWith({ RATE_LIMIT_FACTOR: '100' });
    const narrator = await (await narratorAt(server.home, system.id)).opens('prep');
    const wren = await playerOf(narrator, 'Wren');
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

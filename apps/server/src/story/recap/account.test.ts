import { text } from 'node:stream/consumers';
import { LIMITS } from '@riposte/engine';
import { settingAt } from '@riposte/engine/setting';
import { systems } from '@riposte/engine/systems';
import { Game } from '@riposte/engine/testing';
import { describe, expect, it } from 'vitest';
import { prepOf } from '../../testing/adventures.ts';
import { narratorAt, narratorOf, playerOf, serverWith } from '../../testing/people.ts';

const refusal = async ({ client }, command) => (await client.send(command)).message;

async function inSession() {
  const narrator = await narratorAt((await serverWith()).home);
  const wren = await playerOf(narrator, 'Wren');
  await narrator.does({ type: 'startSession' });
  await narrator.opens('journal');
  const [{ from }] = narrator.view.campaign.sessions;
  async function starred(who, words, more = {}) {
    await who.does({ type: 'say', text: words, ...more });
    const message = who.view.seq;
    await narrator.does({ type: 'starMessage', message, on: true });
    return message;
  }
  const read = async (number = 1) => (await wren.api.recap(wren.campaign, number)).story;
  return { narrator, wren, from, starred, read };
}

it('tells a session in order, scene by scene, with what was starred', async () => {
  const { narrator, wren, starred, read } = await inSession();
  await narrator.does({
    type: 'startScene',
    title: 'The quay',
    text: `It *rains*. ${'And on '.repeat(99)}`,
  });
  await starred(narrator, 'A bell rings under the water.');
  await narrator.does({ type: 'say', text: 'Who wants tea?' });
  await starred(wren, 'Not again.');
  await narrator.does({ type: 'startScene', title: 'The tower' });
  await starred(wren, 'lights the lamp', { emote: true });
  await wren.does({ type: 'addEntry', title: 'The keeper lied', text: 'He never slept.' });
  expect((await read()).split('\n\n')).toEqual([
    '## The quay',
    'It *rains*.',
    'A bell rings under the water.',
    '> **Wren:** Not again.',
    '## The tower',
    'Wren lights the lamp',
    'Wren writes in the journal: **The keeper lied.** He never slept.',
  ]);
});

it('tells of those who were met and of the loot, and of nothing that was kept secret', async () => {
  const { narrator, wren, read } = await inSession();
  await wren.does({ type: 'takeReadyMade', readyMade: 'duellist', name: 'Wren' });
  const blocks = [
    'character\nname: Orla\nabout: She smiles.\nsecret: MARKER\nfaction: The Choir',
    'character\nname: Krell',
    'item\nname: Rope',
    'item\nname: MARKER',
  ];
  const notes = blocks.map((block) => `\`\`\`${block}\n\`\`\``).join('\n\n');
  await narrator.opens('prep');
  await narrator.api.importAdventure(narrator.campaign, new Blob([notes]));
  await expect.poll(() => prepOf(narrator).at(-1)?.pieces).toHaveLength(4);
  const { id: scene, pieces } = prepOf(narrator).at(-1);
  const [character] = Object.keys(narrator.view.play.characters);
  for (const { id: piece, kind, name } of pieces)
    await narrator.does(
      kind === 'item'
        ? { type: 'handOutPiece', scene, piece, character, hidden: name === 'MARKER' }
        : { type: 'spotlightPiece', scene, piece },
    );
  expect((await read()).split('\n\n')).toEqual([
    'The party meets Orla. She smiles. The party learns of The Choir. Orla belongs to The Choir.',
    'The party meets Krell.',
    'Wren gets Rope.',
  ]);
  const { cast } = await wren.api.recap(wren.campaign, 1);
  expect(cast.map(({ name }) => name)).toEqual(['Wren', 'Orla', 'Krell']);
});

it('shows a band by its members, and not by its kind as well', async () => {
  const { narrator } = await inSession();
  const notes = '```character\nname: Thug\nrank: minion\ncount: 2\n```';
  await narrator.opens('prep');
  await narrator.api.importAdventure(narrator.campaign, new Blob([notes]));
  await expect.poll(() => prepOf(narrator).at(-1)?.pieces).toHaveLength(1);
  const { id: scene, pieces } = prepOf(narrator).at(-1);
  await narrator.does({ type: 'bringInPeople', scene, pieces: [pieces[0].id] });
  const foes = Object.keys(narrator.view.play.characters);
  for (const as of foes) await narrator.does({ type: 'rollNotation', notation: 'd6', as });
  const { cast } = await narrator.api.recap(narrator.campaign, 1);
  expect(cast.map(({ name }) => name)).toEqual(['Thug 1', 'Thug 2']);
});

it('says once that several belong to a faction', async () => {
  const { narrator, read } = await inSession();
  const notes = ['Rusk', 'Smuggler\ncount: 3', 'Deckhand\ncount: 4']
    .map((who) => `\`\`\`character\nname: ${who}\nrank: minion\nfaction: The Lamp\n\`\`\``)
    .join('\n\n');
  await narrator.opens('prep');
  await narrator.api.importAdventure(narrator.campaign, new Blob([notes]));
  await expect.poll(() => prepOf(narrator).at(-1)?.pieces).toHaveLength(3);
  const { id: scene, pieces } = prepOf(narrator).at(-1);
  await narrator.does({ type: 'bringInPeople', scene, pieces: pieces.map(({ id }) => id) });
  expect(await read()).toBe(
    'The party learns of The Lamp. Rusk, Smuggler and Deckhand belong to The Lamp.',
  );
});

it('follows a starred message that is edited, taken back or unstarred', async () => {
  const { narrator, wren, starred, read } = await inSession();
  const [first, second] = [await starred(wren, 'MARKER one'), await starred(narrator, 'Two.')];
  await narrator.does({ type: 'starMessage', message: first, on: true });
  await wren.does({ type: 'editMessage', message: first, text: 'One.' });
  expect(await read()).toBe('> **Wren:** One.\n\nTwo.');
  await wren.does({ type: 'takeBackMessage', message: first });
  expect(await read()).toBe('Two.');
  await narrator.does({ type: 'starMessage', message: second, on: false });
  expect(await read()).toBe('');
  expect((await narrator.api.section(narrator.campaign, 'stars')).section.campaign.stars).toEqual(
    [],
  );
});

it('stars only what everyone was told', async () => {
  const { narrator, wren, read } = await inSession();
  await narrator.does({ type: 'say', text: 'MARKER', to: [wren.seat] });
  const message = narrator.view.seq;
  expect(await refusal(narrator, { type: 'starMessage', message, on: true })).toContain(
    'a whisper',
  );
  expect(await refusal(narrator, { type: 'starMessage', message: 1, on: true })).toContain(
    'no longer there',
  );
  expect(await read()).toBe('');
});

it('opens the next recap with what was starred between sessions', async () => {
  const { narrator, starred, read } = await inSession();
  await starred(narrator, 'First.');
  await narrator.does({ type: 'endSession' });
  await starred(narrator, 'A week passes.');
  await narrator.does({ type: 'startSession' });
  expect([await read(1), await read(2)]).toEqual(['First.', 'A week passes.']);
});

it('keeps titles and starred words from becoming markup', async () => {
  const { narrator, wren, starred, read } = await inSession();
  await narrator.does({ type: 'startScene', title: '[a](javascript:b)', text: '```\nopen' });
  await starred(wren, '<img src=x>\n\n## Not a scene');
  expect(await read()).toBe(
    '## \\[a\\](javascript:b)\n\n```\nopen\n```\n\n> **Wren:** \\<img src=x>\n>\n> ## Not a scene',
  );
});

it('is never too long to edit', async () => {
  const { narrator, from, starred, read } = await inSession();
  for (let count = 0; count < 16; count++) await starred(narrator, 'word '.repeat(399));
  const story = await read();
  expect(story).toMatch(/The rest is in the story\.\*$/);
  await narrator.does({ type: 'writeRecap', from, text: story });
  expect(
    await refusal(narrator, { type: 'writeRecap', from, text: 'x'.repeat(LIMITS.note + 1) }),
  ).toContain('too long');
});

it("gives everyone the narrator's edit, also in an export and its import, until it is discarded", async () => {
  const { narrator, wren, from, starred, read } = await inSession();
  await starred(narrator, 'It rained.');
  await narrator.does({ type: 'endSession' });
  const markdown = async () =>
    text((await wren.api.fetch(wren.api.storyAddress(wren.campaign))).body);
  expect(await markdown()).toMatch(/Session 1 ends\.\n\n## Recap of session 1\n\n> It rained\.\n$/);

  await narrator.does({ type: 'writeRecap', from, text: 'It *poured*. <b>', seen: 0 });
  expect(await refusal(narrator, { type: 'writeRecap', from, text: 'Late.', seen: 0 })).toContain(
    'changed while',
  );
  expect(await wren.api.recap(wren.campaign, 1)).toMatchObject({
    story: 'It *poured*. <b>',
    isRewritten: true,
  });
  expect(await markdown()).toContain('## Recap of session 1\n\n> It *poured*. \\<b>\n');

  const file = await (
    await narrator.api.fetch(narrator.api.exportAddress(narrator.campaign))
  ).blob();
  const { campaign: copy } = await narrator.api.importCampaign(file);
  expect((await narrator.api.recap(copy, 1)).story).toBe('It *poured*. <b>');

  await narrator.does({ type: 'writeRecap', from });
  expect(await read()).toBe('It rained.');
});

describe.each(systems)('the story of a fight in $id', (system) => {
  const FALLS = {
    contests: { health: 0 },
    'twin-dice': { fate: 'dropped' },
    'action-matrix': { out: true },
  };

  it('says once who fell, between its start and its end', async () => {
    const game = new Game(system, []);
    const narrate = (command) => game.send('s0', command);
    narrate({ type: 'startSession' });
    const [sheet] = system.foes(settingAt(game)).bestiary[0].sheets;
    const role = system.sheets.roleField ?? 'role';
    const sheets = ['Wren', 'Ash', 'Elm', 'Oak'].map((name, at) => ({
      ...sheet,
      name,
      [role]: at ? 'foe' : 'ally',
    }));
    narrate({ type: 'bringInSheets', sheets });
    const characters = Object.values(game.play.characters);
    const ids = characters.map(({ id }) => id);
    narrate(
      system.fights.opening?.(characters, game.play) ?? { type: 'startFight', characters: ids },
    );
    for (const id of ids.slice(1, 3))
      narrate({ type: 'editCharacters', characters: [id], edits: FALLS[system.id] });
    narrate({ type: 'endFight', ...(system.id === 'contests' && { winner: 'p1' }) });
    const { api, campaign } = await narratorOf(await serverWith(), game);
    expect((await api.recap(campaign, 1)).story).toMatch(
      /^(It comes to a fight|A contest begins)[^\n]* Ash and Elm are down\. (The fight is over|Victory for)[^\n]*$/m,
    );
  });
});

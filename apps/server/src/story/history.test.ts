import { Api } from '@riposte/protocol';
import { expect, it } from 'vitest';
import { narratorAt, Person, playerOf, serverWith } from '../testing/people.ts';

async function party() {
  const { home } = await serverWith({ RATE_LIMIT_FACTOR: '100' });
  const narrator = await narratorAt(home);
  const players = [];
  for (const name of ['Wren', 'Bram', 'Ilse']) {
    const player = await playerOf(narrator, name);
    await player.does({ type: 'takeReadyMade', name, readyMade: 'duellist' });
    players.push(
      Object.assign(player, { character: Object.keys(player.view.play.characters).at(-1) }),
    );
  }
  return { home, narrator, players };
}

const textsIn = ({ passages }) => passages.flatMap(({ lines }) => lines.map(({ text }) => text));

it("a character's history is paged from the log, dated, and marks what was undone", async () => {
  const { narrator, players } = await party();
  const [{ api, campaign, character }, bram] = players;
  for (let money = 1; money <= 32; money++)
    await narrator.does({ type: 'handOut', characters: [character, bram.character], money });
  const step = narrator.view.undoable.at(-1);
  await narrator.does({ type: 'undo', step });
  await narrator.does({ type: 'editCharacters', characters: [character], edits: { health: 3 } });

  const first = await api.history(campaign, character);
  expect(first).toMatchObject({ struck: [step], hasMore: true });
  expect(first.passages[0]).toMatchObject({ seq: step, at: expect.any(Number) });
  const rest = await api.history(campaign, character, first.passages.at(-1).seq);
  expect(textsIn(first)).toHaveLength(30);
  expect(textsIn(rest)).toEqual(['Wren gets 2 coins.', 'Wren gets 1 coin.', 'Enter Wren.']);
});

it('a hidden thing is in nothing that a third player or the shared screen can fetch', async () => {
  const { home, narrator, players } = await party();
  const [wren, bram, ilse] = players;
  const { campaign } = narrator;
  const { screen } = await narrator.api.issueCode(campaign);
  const television = await new Person(
    new Api(home, undefined, screen),
    campaign,
    home,
    screen,
  ).live();
  await narrator.does({ type: 'startSession' });
  const loot = { type: 'handOut', characters: [wren.character], secret: 'OKAPI' };
  await narrator.does({ ...loot, fields: { name: 'ZEBRA' }, hidden: true });
  await narrator.does({ ...loot, fields: { name: 'Lantern' } });
  const item = narrator.view.secrets.narrator.stashes[wren.character].kit[0].id;
  const gift = { type: 'giveGoods', character: wren.character, goods: { items: [{ item }] } };
  // Two gifts of one thing at the same moment, both to Bram.
  const outcomes = await Promise.all(
    [wren, narrator].map(({ client }) => client.send({ ...gift, to: bram.character })),
  );
  expect(outcomes.map(({ ok }) => ok).sort()).toEqual([false, true]);
  await narrator.does({ type: 'endSession' });
  await expect
    .poll(() => [ilse, television].map(({ view }) => view.seq))
    .toEqual([narrator.view.seq, narrator.view.seq]);

  async function allFor({ api, view }) {
    const files = [api.exportAddress(campaign), api.storyAddress(campaign)];
    return JSON.stringify([
      view,
      await api.history(campaign, bram.character),
      await api.search(campaign, 'zebra'),
      await api.recap(campaign, 1),
      await Promise.all(files.map(async (address) => (await api.fetch(address)).text())),
    ]);
  }
  const [own, others] = [await allFor(bram), await allFor(ilse)];
  expect(own).toContain('Wren gives ZEBRA to Bram.');
  expect(own).not.toContain('OKAPI');
  expect(others).toContain('Wren gets Lantern.');
  expect(others).not.toMatch(/ZEBRA|OKAPI/);
  const shown = JSON.stringify([television.view, await television.api.recap(campaign, 1)]);
  expect(shown).toContain('Wren gets Lantern.');
  expect(shown).not.toMatch(/ZEBRA|OKAPI/);
});

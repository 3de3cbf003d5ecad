import { Api } from '@riposte/protocol';
import { expect, it } from 'vitest';
import { onBothDatabases } from '../testing/databases.ts';
import { upToBids, upToWindow } from '../testing/duel.ts';
import { exportOf, markdownOf, pictureFrom } from '../testing/files.ts';
import { loadedDice } from '../testing/loaded-dice.ts';
import { narratorAt, Person, playerOf, serverWith } from '../testing/people.ts';

const textsOf = ({ passages }) => passages.flatMap(({ lines }) => lines.map(({ text }) => text));

onBothDatabases('the story', (fresh) => {
  it('keeps every secret out of the frames, searches, exports and pictures of those not entitled', async () => {
    const { home } = await serverWith(await fresh());
    const narrator = await narratorAt(home);
    const { campaign } = narrator;
    const [wren, bram] = [await playerOf(narrator, 'Wren'), await playerOf(narrator, 'Bram')];
    const { screen } = await narrator.api.invite(campaign);
    // The narrator's own cookie must add nothing to a shared screen.
    const tv = await new Person(
      new Api(home, narrator.api.cookie, screen),
      campaign,
      home,
      screen,
    ).live();
    const [map, vault] = [await pictureFrom(narrator), await pictureFrom(narrator)];

    await narrator.does({ type: 'startSession' });
    await wren.does({ type: 'addNote', title: 'Mine', text: 'marker-note' });
    await wren.does({ type: 'say', text: 'marker-whisper', to: [bram.seat] });
    await bram.does({ type: 'rollNotation', notation: 'd20 # marker-roll', to: [narrator.seat] });
    await narrator.does({ type: 'prepareScene', title: 'marker-scene', picture: vault });
    await narrator.does({
      type: 'giveHandout',
      title: 'marker-handout',
      picture: map,
      to: [wren.seat],
    });
    const foe = { name: 'marker-foe', attributes: { brawn: 3, agility: 3, wisdom: 3, charm: 3 } };
    const { seq } = await narrator.does({
      type: 'holdInReserve',
      adding: { type: 'bringInSheets', sheets: [foe] },
    });

    const found = [];
    for (const person of [narrator, wren, bram, tv]) {
      await expect.poll(() => person.view.seq).toBe(seq);
      const { api } = person;
      const reads =
        person === tv
          ? []
          : [
              api.search(campaign, 'marker'),
              api.recap(campaign, 1),
              api.dashboard(),
              exportOf(person),
              markdownOf(person),
            ];
      const everything = JSON.stringify([
        person.heard,
        await person.client.storyBefore(seq + 1),
        await Promise.all(reads),
      ]);
      const pictures = await Promise.all(
        Object.entries({ map, vault }).map(([name, id]) =>
          api.fetch(api.pictureAddress(campaign, id)).then(
            () => [name],
            () => [],
          ),
        ),
      );
      found.push(
        [...[...new Set(everything.match(/(?<=marker-)\w+/g))].sort(), ...pictures.flat()].join(
          ' ',
        ),
      );
    }
    expect(found).toEqual([
      'foe handout roll scene map vault',
      'handout note whisper map',
      'roll whisper',
      '',
    ]);
    expect(await narrator.api.search(campaign, 'marker-whisper')).toEqual(
      await narrator.api.search(campaign, 'never-said'),
    );
  });

  it('is searched by words in any case or accent, a page at a time, with what was undone marked', async () => {
    const { narrator, wren } = await upToWindow(
      (await serverWith({ ...(await fresh()), RATE_LIMIT_FACTOR: '100' })).home,
    );
    const { api, campaign } = wren;
    await narrator.does({ type: 'undo', step: narrator.view.undoable.at(-1) });
    const undone = await api.search(campaign, 'proposal');
    expect(undone.struck).toEqual([undone.passages[0].seq]);

    for (let line = 0; line < 35; line++)
      await wren.does({ type: 'say', text: `Zoë owes ${line}% at the café` });
    const first = await api.search(campaign, 'CAFE  zoe');
    const second = await api.search(campaign, 'CAFE  zoe', first.passages.at(-1).seq);
    expect([first.passages.length, first.hasMore, second.passages.length, second.hasMore]).toEqual([
      30,
      true,
      5,
      false,
    ]);
    expect(textsOf(await api.search(campaign, '34%'))).toEqual(['Zoë owes 34% at the café']);
    expect(textsOf(await api.search(campaign, "_ ' !"))).toEqual([]);
  });
});

it('recaps a session: its scenes, contests, wounds and new canon, less what was undone or corrected', async () => {
  const { narrator, wren } = await upToBids(
    (await serverWith({}, loadedDice({ roll: (sides) => sides.map(() => 2) }))).home,
  );
  await narrator.does({ type: 'startScene', title: 'Before' });
  await narrator.does({ type: 'startSession' });
  await narrator.does({ type: 'startScene', title: 'The docks' });
  const chain = narrator.view.play.fight.chain.id;
  const rule = (ruling) => narrator.does({ type: 'amendLink', chain, link: 1, ruling });
  await rule({ damage: 12 });
  await wren.answers('bid', { type: 'sealBid', amount: 5 });
  await narrator.answers('bid', { type: 'sealBid', amount: 0 });
  await rule({ condition: 'soaked' });
  await narrator.does({ type: 'endFight', winner: 'p2' });
  await narrator.does({ type: 'undo', step: narrator.view.undoable.at(-1) });
  await narrator.does({ type: 'endFight', winner: 'p1' });
  await wren.does({ type: 'addEntry', title: 'The lighthouse is dark' });
  await narrator.does({ type: 'endSession' });
  await narrator.does({ type: 'startScene', title: 'After' });
  expect(await wren.api.recap(wren.campaign, 1)).toEqual({
    story: `## The docks

Smuggler 1 is down. Victory for Crew.

Wren writes in the journal: **The lighthouse is dark.**`,
    isRewritten: false,
    met: [],
    loot: [],
    scenes: ['The docks'],
    contests: ['The narrator ends the contest. Victory for Crew.'],
    wounds: ['Wren succeeds. Smuggler 1 takes 12 and is down.'],
    canon: ['Wren adds to the journal: The lighthouse is dark'],
    cast: [
      expect.objectContaining({ name: 'Wren' }),
      expect.objectContaining({
        name: 'Smuggler 1',
        face: expect.objectContaining({ emblem: 'pirate-hat' }),
      }),
    ],
  });
});

it('exports as Markdown in which names and HTML stay text', async () => {
  const narrator = await narratorAt((await serverWith()).home);
  await narrator.does({ type: 'renameCampaign', name: 'Sel "&" Lumière\u2603' });
  await (
    await playerOf(narrator, '*<b>Wren')
  ).does({ type: 'say', text: '**Run!** <img src=x> ![a](http://elsewhere.test)' });
  expect(await markdownOf(narrator)).toContain(
    '**\\*\\<b\\>Wren**\n\n> **Run!** \\<img src=x> \\![a](http://elsewhere.test)',
  );
  const { headers } = await narrator.api.fetch(narrator.api.storyAddress(narrator.campaign));
  expect(headers.get('content-disposition')).toBe(
    "attachment; filename*=UTF-8''Sel-Lumi%C3%A8re.md",
  );
});

import { randomBytes } from 'node:crypto';
import { LIMITS, SECTION_NAMES, sectionOf, viewFor } from '@riposte/engine';
import { Game, SeededRandom } from '@riposte/engine/testing';
import { Api } from '@riposte/protocol';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { systemNamed } from '../tables/systems.ts';
import { exportOf } from '../testing/files.ts';
import { wireTo } from '../testing/chaos/wire.ts';
import { narratorAt, narratorOf, Person, playerOf, serverWith } from '../testing/people.ts';

const titles = (list) => list.map(({ title }) => title);

async function bytesToSitDown(person) {
  const { socket, of } = person.bareSocket();
  await expect.poll(() => of('snapshot')).toHaveLength(1);
  const [[, snapshot]] = of('snapshot');
  const page = await socket.emitWithAck('story', snapshot.view.seq + 1);
  return { snapshot: JSON.stringify(snapshot).length, story: JSON.stringify(page).length };
}

it('sitting down is as small with a full journal, notes, handouts, prep and story as with none', async () => {
  const narrator = await narratorAt((await serverWith({ RATE_LIMIT_FACTOR: '1000' })).home);
  const empty = await bytesToSitDown(narrator);
  const writing = { title: 'A title', text: 'x'.repeat(2000) };
  for (let round = 0; round < 100; round++) {
    for (const type of ['addEntry', 'addNote', 'giveHandout', 'prepareScene'])
      await narrator.does({ type, ...writing });
    for (const type of ['startSession', 'endSession']) await narrator.does({ type });
    await narrator.does({ type: 'say', text: writing.text });
  }
  expect((await bytesToSitDown(narrator)).snapshot).toBeLessThan(empty.snapshot + 700);
  await narrator.does({ type: 'clearSpotlight', shown: narrator.view.campaign.spotlight.id });
  const full = await bytesToSitDown(narrator);
  expect(full.snapshot).toBeLessThan(empty.snapshot + 20);
  expect(full.story).toBeLessThan(40_000);

  const { view, seat, client } = await new Person(narrator.api, narrator.campaign).opens(
    ...SECTION_NAMES,
  );
  const { journal, handouts, sessions } = view.campaign;
  for (const list of [
    journal,
    handouts,
    sessions,
    view.documents[seat].notes,
    view.documents.narrator.scenes,
  ])
    expect(list).toHaveLength(100);
  const said = [];
  for (let page = { from: view.seq + 1 }; page.from > 1;) {
    page = await client.storyBefore(page.from);
    said.push(...page.passages.filter(({ lines }) => lines[0].text === writing.text));
  }
  expect(new Set(said.map(({ seq }) => seq)).size).toBe(100);
  expect(said).toHaveLength(100);
});

it('a phone at 400 kbit/s sits down and makes a move while a long journal is still on its way', async () => {
  const { home, port } = await serverWith({ RATE_LIMIT_FACTOR: '1000' });
  const narrator = await narratorAt(home);
  for (let entry = 0; entry < 500; entry++)
    await narrator.does({
      type: 'addEntry',
      title: 'Long',
      text: randomBytes(1000).toString('hex'),
    });
  const line = await wireTo(
    () => port,
    (near, far) => {
      near.pipe(far);
      const drip = setInterval(
        () => near.write(far.read(Math.min(far.readableLength, 2500) || 1) ?? ''),
        50,
      );
      near.on('close', () => clearInterval(drip));
    },
  );
  onTestFinished(line.close);
  const phone = new Person(narrator.api, narrator.campaign, `http://127.0.0.1:${line.port}/`);
  void phone.opens('journal');
  await phone.does({ type: 'pause' });
  expect(phone.client.hasLoaded('journal')).toBe(false);
});

it("a section holds nothing of anyone else's", async () => {
  const narrator = await narratorAt((await serverWith()).home);
  const [wren, bram] = [await playerOf(narrator, 'Wren'), await playerOf(narrator, 'Bram')];
  await narrator.does({ type: 'prepareScene', title: 'MARK prep' });
  await narrator.does({ type: 'giveHandout', title: 'MARK handout', to: [wren.seat] });
  await wren.does({ type: 'addNote', title: 'MARK note', text: '' });
  const screen = new Api(
    wren.api.home,
    undefined,
    (await narrator.api.invite(wren.campaign)).screen,
  );
  const marksFor = async (api) =>
    JSON.stringify(
      await Promise.all(SECTION_NAMES.map((name) => api.section(wren.campaign, name))),
    ).match(/MARK \w+/g);
  expect(await Promise.all([narrator.api, wren.api, bram.api, screen].map(marksFor))).toEqual([
    ['MARK handout', 'MARK prep'],
    ['MARK handout', 'MARK note'],
    null,
    null,
  ]);
});

it('an open section stays on show through a reconnection, catches up, and is not sent again unchanged', async () => {
  const narrator = await narratorAt((await serverWith()).home);
  await narrator.does({ type: 'addEntry', title: 'Before' });
  const wren = await (await playerOf(narrator, 'Wren')).opens('journal');
  wren.client['socket'].disconnect();
  await narrator.does({ type: 'addEntry', title: 'Meanwhile' });
  wren.client.reconnect();
  await expect.poll(() => titles(wren.view.campaign.journal)).toEqual(['Before', 'Meanwhile']);
  expect(titles(wren.heard.findLast(({ campaign }) => campaign).campaign.journal)).toEqual([
    'Before',
  ]);

  const { tag } = await wren.api.section(wren.campaign, 'journal');
  expect(await wren.api.section(wren.campaign, 'journal', tag)).toEqual({
    seq: wren.view.seq,
    tag,
  });
});

it('sections that arrive early, late or not at all, while others write, end level with the table', async () => {
  const { home, services } = await serverWith({ RATE_LIMIT_FACTOR: '1000' });
  const narrator = await (await narratorAt(home)).opens(...SECTION_NAMES);
  const chance = new SeededRandom(1);
  async function write() {
    const { campaign, documents } = narrator.view;
    const [entry, note] = [campaign.journal.at(0)?.id, documents[narrator.seat].notes.at(0)?.id];
    const title = `Title ${narrator.view.seq}`;
    await narrator.client.send(
      chance.pick([
        { type: 'addEntry', title },
        { type: 'addNote', title, text: '' },
        { type: 'giveHandout', title },
        { type: 'prepareScene', title },
        { type: campaign.inSession ? 'endSession' : 'startSession' },
        { type: chance.pick(['editEntry', 'removeEntry']), entry },
        chance.oneIn(2) ? { type: 'editNote', note, title } : { type: 'removeNote', note },
      ]),
    );
  }
  const realFetch = fetch;
  let hasFailed = false;
  const slowed = vi.spyOn(globalThis, 'fetch').mockImplementation(async (...request) => {
    if (!hasFailed) throw ((hasFailed = true), new Error('No signal'));
    await write();
    const response = await realFetch(...request);
    await write();
    return response;
  });
  const readers = [];
  for (let round = 0; round < 8; round++) {
    const reader = new Person(narrator.api, narrator.campaign);
    // Its socket lags, so that a section can be ahead of it.
    if (round % 2) {
      const take = reader.client['takeCommit'].bind(reader.client);
      reader.client['takeCommit'] = (commit) => setTimeout(take, 30, commit);
    }
    readers.push(
      await reader.opens(...(round % 4 < 2 ? SECTION_NAMES : SECTION_NAMES.toReversed())),
    );
  }
  slowed.mockRestore();

  const state = await services.tables.get({ id: narrator.campaign, system: 'contests' }).current();
  const whole = (view) =>
    ['journal', 'notes', 'prep'].map((name) => sectionOf(view, narrator.seat, name));
  expect(state.campaign.handouts.length).toBeGreaterThan(3);
  for (const reader of readers)
    await expect.poll(() => whole(reader.view)).toEqual(whole(viewFor(state, narrator.seat)));
});

describe("the scene's history", () => {
  const sheet = { name: 'Guard', attributes: { brawn: 3, agility: 3, wisdom: 3, charm: 3 } };
  const gateFor = (character) => ({
    type: 'setGate',
    characters: [character],
    attribute: 'brawn',
    bound: 'atLeast',
    limit: 3,
  });
  const sizes = ({ view: { play } }) => [play.ledger.length, play.removed.length];

  async function tableWith(results, removed) {
    const game = new Game(systemNamed('contests'));
    const last = () => Object.keys(game.play.characters).at(-1);
    for (let count = 0; count <= removed; count++) {
      game.send('s0', { type: 'bringInSheets', sheets: [sheet] });
      if (count < removed) game.send('s0', { type: 'removeCharacters', characters: [last()] });
    }
    for (let count = 0; count < results; count++) game.send('s0', gateFor(last()));
    const server = await serverWith({ RATE_LIMIT_FACTOR: '1000' });
    const narrator = await narratorOf(server, game);
    const table = server.services.tables.get({ id: narrator.campaign, system: 'contests' });
    const undo = () => narrator.does({ type: 'undo', step: table.state.undoable.at(-1) });
    return { narrator, table, guard: last(), undo };
  }

  it('makes neither sitting down nor an undo larger', async () => {
    async function bytesWith(results, removed) {
      const { narrator, guard, undo } = await tableWith(results, removed);
      const { snapshot } = await bytesToSitDown(narrator);
      await narrator.does({ type: 'removeCharacters', characters: [guard] });
      await undo();
      return { narrator, snapshot, undo: JSON.stringify(narrator.heard.at(-1)).length };
    }
    const [short, full] = [
      await bytesWith(30, 0),
      await bytesWith(LIMITS.results, LIMITS.removedCharacters),
    ];
    expect(full.snapshot).toBeLessThan(short.snapshot + 200);
    expect(full.undo).toBeLessThan(short.undo + 200);
    expect(sizes(await full.narrator.opens('history'))).toEqual([500, 300]);
  });

  it('stays level with the table, and is fetched again after an undo or a reconnection', async () => {
    const { narrator, table, guard, undo } = await tableWith(40, 3);
    const { client } = await narrator.opens('history');
    const expectLevel = () => expect(narrator.view.play).toEqual(table.state.play);
    await narrator.does({ type: 'voidResult', result: table.state.play.ledger[0].id });
    await narrator.does({ type: 'removeCharacters', characters: [guard] });
    expect(sizes(narrator)).toEqual([40, 4]);
    expectLevel();

    await undo();
    expect([client.hasLoaded('history'), sizes(narrator)]).toEqual([false, [12, 0]]);
    await Promise.all([undo(), narrator.does(gateFor(guard))]);
    expect(sizes(await narrator.opens('history'))).toEqual([41, 3]);
    expectLevel();

    client['socket'].disconnect();
    const { seq } = await table.submitOnce(gateFor(guard), 's0');
    client.reconnect();
    await expect.poll(() => narrator.view.seq).toBe(seq);
    const { play } = narrator.heard.findLast(({ campaign }) => campaign);
    expect(play.ledger.at(-1)).toEqual(table.state.play.ledger.at(-1));
    await narrator.opens('history');
    expectLevel();
  });

  it('that an undo restores is sent to those at the table, and is in no export', async () => {
    const { narrator, guard, undo } = await tableWith(1, 0);
    await narrator.does({ type: 'removeCharacters', characters: [guard] });
    await undo();
    expect(narrator.heard.at(-1).events.map(([, { type }]) => type)).toEqual([
      'stepUndone',
      'playRestored',
    ]);
    expect(Object.keys(narrator.view.play.characters)).toEqual([guard]);
    expect(await exportOf(narrator)).not.toMatch(/(play|secret)Restored/);
  });
});

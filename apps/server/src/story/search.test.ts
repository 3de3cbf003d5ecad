import { storyVersion } from '@riposte/engine';
import { expect, it, onTestFinished, vi } from 'vitest';
import { onBothDatabases } from '../testing/databases.ts';
import { narratorAt, serverWith } from '../testing/people.ts';
import { BackgroundIndexing } from './indexing.ts';
import { search } from './search.ts';

const LINES = 1200;
const MARKED = [1100, 700, 300, 0].map((line) => `The heron of line ${line}`);
const textsOf = ({ passages }) => passages.map(({ lines }) => lines[0].text);

/** A story of several pieces, whose index holds an older wording. */
async function rewordedOn(storage) {
  const { home, services } = await serverWith(storage);
  const { store } = services;
  const { api, campaign: id, seat } = await narratorAt(home);
  const table = services.tables.get({ id, system: 'contests' });
  const { seq } = await table.submitOnce({ type: 'say', text: 'Once' }, seat);
  const [{ events }] = await store.log.at(id, [seq]);
  await Promise.all(
    Array.from({ length: LINES }, (_, line) => {
      const text = MARKED.find((marked) => marked.endsWith(` ${line}`)) ?? `Line ${line}`;
      const said = JSON.parse(JSON.stringify(events).replace('Once', text));
      return store.log.append(id, { id: `c${line}`, at: 0, seq: seq + 1 + line, events: said });
    }),
  );
  const seatContext = { id, seat, system: table.system, state: await table.current() };
  const find = async (version, on = store) =>
    textsOf(await search(on, seatContext, { words: 'heron', version }));
  await find('old');
  await store.db.updateTable('story').set({ text: 'egret' }).execute();
  const staleRows = () =>
    store.db.selectFrom('story').select('seq').where('text', '=', 'egret').execute();
  return { api, id, store, find, staleRows };
}

/** Runs `meanwhile` just before the second piece is stored. */
function beforeSecondPiece({ storyIndex }, meanwhile) {
  const extend = storyIndex.extend.bind(storyIndex);
  vi.spyOn(storyIndex, 'extend')
    .mockImplementationOnce(extend)
    .mockImplementationOnce(async (...piece) => (await meanwhile(), extend(...piece)));
}

async function longCampaign() {
  const { home, services } = await serverWith();
  const { store } = services;
  const { campaign: id } = await narratorAt(home);
  const { system, state } = services.tables.get({ id, system: 'contests' });
  const seqs = Array.from({ length: 5000 }, (_, at) => state.seq + 1 + at);
  await Promise.all(
    seqs.map((seq) => store.log.append(id, { id: `c${seq}`, at: 0, seq, events: [] })),
  );
  const load = vi.spyOn(performance, 'eventLoopUtilization');
  onTestFinished(() => load.mockRestore());
  const indexing = new BackgroundIndexing(store);
  async function reachesAfter(seq, utilization) {
    load.mockReturnValue({ utilization });
    indexing.look([{ id, system, state: { ...state, seq } }]);
    await indexing.running;
    return store.storyIndex.reaches(id, storyVersion(system, state.setup));
  }
  return { store, indexing, reachesAfter, last: seqs.at(-1) };
}

it('stops indexing in the background when told to, and keeps what it has', async () => {
  const { store, indexing, reachesAfter, last } = await longCampaign();
  beforeSecondPiece(store, () => void indexing.stop());
  expect(await reachesAfter(last, 0.1)).toBe(1000);
});

it('indexes a long campaign in the background, once the process has time to spare', async () => {
  const { reachesAfter, last } = await longCampaign();
  expect([
    await reachesAfter(5000, 0.1),
    await reachesAfter(last, 0.9),
    await reachesAfter(last, 0.1),
  ]).toEqual([undefined, undefined, last]);
});

onBothDatabases('the search index', (fresh) => {
  it('is kept while its version holds, and built again once when that changes', async () => {
    const { api, id, store, find, staleRows } = await rewordedOn(await fresh());
    expect(await find('old')).toEqual([]);
    const extend = vi.spyOn(store.storyIndex, 'extend');
    expect(textsOf(await api.search(id, 'heron'))).toEqual(MARKED);
    expect(extend.mock.calls.length).toBeGreaterThan(2);
    expect(await staleRows()).toEqual([]);
    extend.mockClear();
    expect(textsOf(await api.search(id, 'heron'))).toEqual(MARKED);
    expect(extend).not.toHaveBeenCalled();
  });

  it('is built again if it has no version, as 0.2.0 left it', async () => {
    const { store, find } = await rewordedOn(await fresh());
    await store.db.deleteFrom('story_progress').execute();
    expect(await find('old')).toEqual(MARKED);
  });

  it('is whole for each of several searches that build it at once, on two servers', async () => {
    const storage = await fresh();
    const { store, find, staleRows } = await rewordedOn(storage);
    const other = (await serverWith(storage)).services.store;
    const found = await Promise.all([store, other, store, other].map((on) => find('new', on)));
    expect(found).toEqual(Array(4).fill(MARKED));
    expect(await staleRows()).toEqual([]);
  });

  it('carries on from where a build was cut short', async () => {
    const { store, find } = await rewordedOn(await fresh());
    beforeSecondPiece(store, () => Promise.reject(new Error('cut')));
    await expect(find('new')).rejects.toThrow('cut');
    const pages = vi.spyOn(store.log, 'pages');
    expect(await find('new')).toEqual(MARKED);
    expect(pages.mock.calls[0][1]).toBeGreaterThan(0);
  });

  it('refuses a search whose build another wording takes over, and gives no partial answer', async () => {
    const { store, find } = await rewordedOn(await fresh());
    beforeSecondPiece(store, async () => expect(await find('newer')).toEqual(MARKED));
    await expect(find('new')).rejects.toThrow(/Search again/);
    expect(await find('new')).toEqual(MARKED);
  });

  it('refuses a search that another wording overtakes while it reads', async () => {
    const { id, store, find } = await rewordedOn(await fresh());
    vi.spyOn(store.storyIndex, 'find').mockImplementationOnce(async () => {
      await store.storyIndex.changeVersion(id, 'newer');
      return [];
    });
    await expect(find('new')).rejects.toThrow(/Search again/);
  });
});

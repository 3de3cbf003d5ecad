import { describe, expect, it } from 'vitest';
import { DIFFICULTIES, stateFromSheets, stateFromView } from '#forecast';
import { initialState, LIMITS, viewFor } from '#kernel';
import { documentsOf } from '../campaign/documents.ts';
import { oddOrEven } from '../systems/odd-or-even/system.ts';
import { Docks } from '../systems/contests/testing/docks.ts';
import { systems } from '../systems/registry.ts';
import { Game, NARRATOR } from '../testing/game.ts';
import { linkFinder } from './links.ts';
import { sheetsOf } from './sheets.ts';
import { rangeIn } from './tables.ts';
import { simulationOf, tunedFoes } from './tuning.ts';

const person = (name: string, more = {}) => ({
  kind: 'character',
  name,
  side: 'foe',
  count: 1,
  ...more,
});

function prepared(pieces: object[], game: Game = new Docks()) {
  const fields = { title: 'The crypt', text: 'You see [[MARK|a door]].', notes: 'MARK' };
  const narrate = (command) => game.send(NARRATOR, command);
  narrate({ type: 'prepareScene', ...fields });
  const scenes = () => documentsOf(game.state, 'narrator').scenes;
  const scene = scenes()[0].id;
  for (const piece of pieces) narrate({ type: 'addPiece', scene, piece });
  const ids = (scenes()[0].pieces ?? []).map(({ id }) => id);
  return {
    game,
    scenes,
    ids,
    held: () => scenes()[0].pieces,
    names: () => Object.values(game.play.characters).map(({ name }) => name),
    does: (type: string, more = {}) => narrate({ type, scene, ...more }),
  };
}

it('a scene that is shown takes nothing private along', () => {
  const { game, does } = prepared([person('MARK')]);
  does('showScene');
  expect(game.state.campaign.scene).toEqual({
    id: expect.any(String),
    title: 'The crypt',
    text: 'You see a door.',
  });
  expect(JSON.stringify(viewFor(game.state, 's1'))).not.toContain('MARK');
});

describe('people', () => {
  it('come in once by name and again as a group, and undo leaves them in the prep', () => {
    const { game, does, ids, names, held } = prepared([
      person('Maud'),
      person('Rat', { count: 2 }),
    ]);
    const before = names();
    does('bringInPeople', { pieces: ids });
    does('bringInPeople', { pieces: ids });
    expect(names()).toEqual([...before, 'Maud', 'Rat 1', 'Rat 2', 'Rat 3', 'Rat 4']);
    for (const step of game.state.undoable.slice(-2).reverse())
      game.narrate({ type: 'undo', step });
    expect([names(), held().length]).toEqual([before, 2]);
  });

  it('who are neutral need a side, in a system with no generator too', () => {
    const { game, does, ids } = prepared(
      [person('Maud', { side: 'neutral' })],
      new Game(oddOrEven),
    );
    expect(() => does('bringInPeople', { pieces: ids })).toThrow(/as a foe or as an ally/);
    does('bringInPeople', { pieces: ids, side: 'ally' });
    expect(Object.values(game.play.characters)).toMatchObject([{ name: 'Maud', role: 'ally' }]);
  });

  it('keep the sheet that they had as hidden reinforcements', () => {
    const { game, does, held } = prepared([]);
    const attributes = { brawn: 6, agility: 1, wisdom: 1, charm: 1 };
    const sheets = ['Ogre 1', 'Ogre 2'].map((name) => ({ name, attributes }));
    game.narrate({ type: 'holdInReserve', adding: { type: 'bringInSheets', sheets } });
    const reserves = () => documentsOf(game.state, 'narrator').reserves;
    does('placeReserve', { reserve: reserves()[0].id });
    expect([reserves(), held()]).toMatchObject([[], [{ name: 'Ogre', count: 2 }]]);
    does('bringInPeople', { pieces: [held()[0].id] });
    expect(Object.values(game.play.characters).at(-1)).toMatchObject({
      name: 'Ogre 2',
      attributes,
    });
  });

  it('can be tuned to each label, by their ranks and numbers alone', () => {
    const { game, does, held } = prepared([
      person('Maud', { rank: 'elite' }),
      person('Thug', { count: 3, rank: 'minion' }),
      person('Krell', { rank: 'minion' }),
    ]);
    const state = stateFromView(game.system, viewFor(game.state, NARRATOR));
    for (const difficulty of ['hard', 'deadly'] as const) {
      const search = tunedFoes(game.system, state, held(), difficulty);
      let step = search.next();
      while (!step.done) step = search.next();
      const { foes, forecast } = step.value;
      const [low, high] = DIFFICULTIES[difficulty].promise;
      expect(forecast.prevails).toBeGreaterThanOrEqual(low);
      expect(forecast.prevails).toBeLessThanOrEqual(high);
      does('tuneFoes', { foes: foes.map(({ id, rank, count }) => ({ piece: id, rank, count })) });
      expect(held()).toEqual(foes);
      expect(foes).toMatchObject([{ name: 'Maud', count: 1 }, { name: 'Thug' }, { count: 1 }]);
    }
  }, 60_000);
});

it.each(systems.filter(({ foes }) => foes))(
  'a rank alone is forecast in $id, and a higher one is harder',
  (system) => {
    const party = sheetsOf(
      { system, state: initialState(system) },
      person('Hero', { side: 'ally', rank: 'elite', count: 2 }),
    );
    const against = (rank: string) =>
      simulationOf(system, stateFromSheets(system, party), [
        person('Thug', { rank, count: 2 }),
      ]).run(40).prevails;
    expect(against('minion')).toBeGreaterThan(against('boss') + 0.3);
  },
);

describe('a table', () => {
  const rows = [
    { from: 11, to: 36, text: 'MARK low' },
    { from: 41, to: 66, text: 'MARK high' },
  ];

  it('is rolled for the narrator alone', () => {
    const { game, does, ids, held } = prepared([
      { kind: 'table', title: 'MARK', die: 'd66', rows },
    ]);
    game.load(4, 2);
    does('rollPiece', { piece: ids[0] });
    expect(held()[0].rolled).toBe(42);
    expect(game.story().at(-1)).toContain('MARK high: 42');
    expect(game.story('s1').join()).not.toContain('MARK');
  });

  it('needs one row for each roll', () => {
    expect(() => prepared([{ kind: 'table', title: 'A', die: 'd100', rows }])).toThrow(
      /no row for a roll of 1\./,
    );
    expect(['96-00', '00', '19+', '3 to 4', 'a'].map((text) => rangeIn(text, 'd100'))).toEqual([
      { from: 96, to: 100 },
      { from: 100, to: 100 },
      { from: 19, to: 100 },
      { from: 3, to: 4 },
      undefined,
    ]);
  });
});

it('pieces and scenes are edited and reordered, and the later of two writers is told', () => {
  const { game, does, ids, held, scenes } = prepared([
    person('Maud', { secret: 'A' }),
    person('Nim'),
  ]);
  does('editPiece', { piece: ids[0], changes: { secret: null, count: 2 }, seen: { secret: 'A' } });
  expect(() =>
    does('editPiece', { piece: ids[0], changes: { secret: 'B' }, seen: { secret: 'A' } }),
  ).toThrow(/changed while/);
  expect(() => does('editPiece', { piece: ids[0], changes: { sheets: { contests: {} } } })).toThrow(
    /attributes/,
  );
  does('movePiece', { piece: ids[1], before: ids[0] });
  expect(held()).toEqual([person('Nim', { id: ids[1] }), person('Maud', { id: ids[0], count: 2 })]);
  game.narrate({ type: 'prepareScene', title: 'The nave' });
  does('moveScene');
  expect(scenes().map(({ title }) => title)).toEqual(['The nave', 'The crypt']);
});

it('a scene holds so many pieces', () => {
  const clock = { kind: 'clock', title: 'Dawn', segments: 4 };
  const { does } = prepared(Array(LIMITS.pieces).fill(clock));
  expect(() => does('addPiece', { piece: clock })).toThrow(/room for 100 pieces/);
});

it('a link leads to what is nearest, or to a heading in a file', () => {
  const scene = (id: string, title: string, file: string) => ({
    id,
    title,
    origin: { file },
    pieces: [person('Guard', { id: `${id}g` })],
  });
  const scenes = [scene('a', 'Goals', 'People/Orla.md'), scene('b', 'Goals', 'People/Émile.md')];
  const find = linkFinder(scenes);
  expect(
    ['guard', 'People/Orla|her', 'Emile#Goals', 'Nobody'].map((link) => find(link, scenes[1])),
  ).toEqual([{ scene: 'b', piece: 'bg' }, { scene: 'a' }, { scene: 'b' }, undefined]);
});

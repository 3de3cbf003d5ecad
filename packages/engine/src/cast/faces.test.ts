import { describe, expect, it } from 'vitest';
import { EMBLEMS } from '../campaign/faces/emblems.ts';
import { faceOf } from '../campaign/faces/face.ts';
import { emblemsFor, fittingFace, isEmblem, standInFace } from '../campaign/faces/fitting.ts';
import { portraitPrefix } from '../campaign/faces/schema.ts';
import { picturesIn } from '../campaign/pictures.ts';
import { SeededRandom } from '../dice/seeded-random.ts';
import { passageOf } from '../kernel/story.ts';
import { settingFor, SHIPPED } from '../setting/shipped.ts';
import { FANTASY } from '../systems/contests/setting/part.ts';
import { Docks } from '../systems/contests/testing/docks.ts';
import { systems } from '../systems/registry.ts';
import { Game, NARRATOR } from '../testing/game.ts';
import { groupsOf } from './groups.ts';
import { castOf } from './state.ts';

const OWL = { emblem: 'owl', colour: 'plum' };
const portraitBy = (seat) => `${portraitPrefix(seat)}abcdefghijkl`;
const playable = systems.filter(({ foes }) => foes);
const contests = systems.find(({ id }) => id === 'contests');
const facesIn = ({ state }) => castOf(state.play).map((one) => faceOf(state.campaign, one));
const choose = (characters, face) => ({ type: 'chooseFace', characters, face });

function tableOfTwo() {
  const game = new Game(contests, ['Ann', 'Bo']);
  for (const seat of ['s1', 's2'])
    game.send(seat, { type: 'takeReadyMade', name: `Wolf ${seat}`, readyMade: 'duellist' });
  return [game, ...Object.keys(game.play.characters)];
}

describe('a fitting face', () => {
  it.each([
    ['Thug 3', 'bandit'],
    ['Cave bear', 'bear-head'],
    ['Goblin archers', 'goblin-head'],
    ['Smuggler captain', 'pirate-captain'],
    ['Ember priest', 'sun-priest'],
    ['Keeper of the coal', 'old-lantern'],
    ['Abbess Corvane', 'nun-face'],
    ['SECURITY DRÖNE', 'delivery-drone'],
    ['Rat swarm', 'rat'],
    ['Key', 'key'],
    ['Rising flood', 'big-wave'],
  ])('comes from the words in "%s"', (name, emblem) => {
    expect(fittingFace({ name, role: 'foe' }).emblem).toBe(emblem);
  });

  it.each(['Krell', 'مريم', '🦊', 'constructor'])(
    'is shared by those numbered after "%s"',
    (name) => {
      const face = fittingFace({ name, role: 'foe' });
      expect(isEmblem(face.emblem)).toBe(true);
      expect(fittingFace({ name: `${name} 12`, role: 'foe' })).toEqual(face);
    },
  );

  it('differs between the players of a campaign that stored none, and outlasts a renaming', () => {
    const game = new Game(contests);
    const add = (name) => game.send(NARRATOR, { type: 'takeReadyMade', name, readyMade: 'envoy' });
    for (const letter of 'ABCDEFGHIJK') add(letter.repeat(2));
    const characters = castOf(game.play).map(({ face, ...old }) => [old.id, old]);
    game.state = {
      ...game.state,
      play: { ...game.play, characters: Object.fromEntries(characters) },
    };
    add('Newcomer');
    const shown = () => castOf(game.play).map((one) => standInFace(one, game.state));
    const faces = shown();
    expect(new Set(faces.slice(0, 11).map(({ emblem }) => emblem)).size).toBe(11);
    expect(new Set(faces.map(({ colour }) => colour)).size).toBe(12);
    game.send(NARRATOR, {
      type: 'editCharacters',
      characters: [characters[0][0]],
      edits: { name: 'Wolf' },
    });
    expect(shown()).toEqual(faces);
  });

  it('is one that is shipped, for every ready-made', () => {
    expect(new Set(EMBLEMS.map(({ id }) => id)).size).toBe(EMBLEMS.length);
    for (const { face } of Object.values(FANTASY.readyMade))
      expect(isEmblem(face.emblem), face.emblem).toBe(true);
  });

  it('stays a wolf for the named leader of a pack', () => {
    const bands = Array.from({ length: 40 }, (_, seed) =>
      contests.foes(settingFor('contests', SHIPPED.fantasy)).band(3, new SeededRandom(seed)),
    );
    const [leader] = bands.find(({ title }) => title === 'A winter pack').sheets;
    expect(leader.face.emblem).toMatch(/wolf|hound/);
  });
});

it('a search finds an emblem by its other names, best first', () => {
  const found = (query) => emblemsFor(query).map(({ id }) => id);
  expect(found(' Pirate CAPTAIN')).toEqual(expect.arrayContaining(['pirate-captain']));
  expect(found('burglars')).toEqual(['cloak-dagger']);
  expect(found('undead')).toEqual(expect.arrayContaining(['skeleton', 'ghost']));
  expect(found('cat')[0]).toBe('cat');
  expect(found('constructor (')).toEqual([]);
});

it("a ready-made keeps its emblem under the player's name, and a second takes another colour", () => {
  expect(facesIn(tableOfTwo()[0])).toEqual([
    { emblem: 'swordwoman', colour: 'teal' },
    { emblem: 'swordwoman', colour: 'blue' },
  ]);
});

describe.each(playable)('a face in $id', (system) => {
  const [foe] = system.foes(settingFor(system.id, SHIPPED.fantasy)).bestiary[0].sheets;
  function withFoe(face) {
    const game = new Game(system, ['Ann']);
    game.send(NARRATOR, { type: 'bringInSheets', sheets: [foe] });
    const [id] = Object.keys(game.play.characters);
    game.send(NARRATOR, choose([id], face));
    return [game, system.sheetOf(game.state, id)];
  }

  it('travels in a file, and loses its portrait only at another table', () => {
    const face = { ...OWL, portrait: portraitBy(NARRATOR) };
    const [game, sheet] = withFoe(face);
    const other = new Game(system);
    for (const table of [game, other])
      table.send(NARRATOR, { type: 'bringInSheets', sheets: [sheet] });
    expect([facesIn(game), facesIn(other)]).toEqual([[face, face], [OWL]]);
  });

  it('falls back to the name if its file names an emblem that is not shipped', () => {
    const game = new Game(system);
    const sheet = { ...foe, name: 'Owl', face: { emblem: 'no-such-thing', colour: 'plum' } };
    game.send(NARRATOR, { type: 'bringInSheets', sheets: [sheet] });
    expect(facesIn(game)).toEqual([OWL]);
  });

  it('waits unseen in reserve', () => {
    const game = new Game(system, ['Ann']);
    const adding = {
      type: 'bringInSheets',
      sheets: [{ ...foe, face: { ...OWL, emblem: 'hydra' } }],
    };
    game.send(NARRATOR, { type: 'holdInReserve', adding });
    expect(game.seenBy('s1')).not.toContain('hydra');
    const [{ id }] = game.state.documents.narrator.reserves;
    game.send(NARRATOR, { type: 'revealReserve', reserve: id });
    expect(facesIn(game)).toEqual([{ ...OWL, emblem: 'hydra' }]);
  });
});

describe('choosing a face', () => {
  it('is no step of play, so undo passes over it', () => {
    const [game, first] = tableOfTwo();
    const { undoable, play } = game.state;
    game.send('s1', choose([first], OWL));
    expect([game.state.undoable, game.play]).toEqual([undoable, play]);
    game.undo();
    expect(facesIn(game)).toEqual([OWL]);
  });

  it('leaves a sealed bid sealed', () => {
    const game = new Docks().begin().arrowAndDodge().bid('Bram', 2);
    const [{ secrets }, prompts] = [game.state, game.prompts];
    game.send(game.seat('Bram'), choose([game.id('Bram')], OWL));
    expect([game.state.secrets, game.prompts]).toEqual([secrets, prompts]);
  });

  it("refuses another's character, an unknown emblem, and a picture that is not the sender's", () => {
    const [game, first, second] = tableOfTwo();
    const refusal = (character, face) => game.refusal('s1', choose([character], face)).message;
    expect(refusal(second, OWL)).toMatch(/not your character/);
    expect(refusal(first, { ...OWL, emblem: 'mithril' })).toMatch(/no such emblem/);
    expect(refusal(first, { ...OWL, portrait: 'aHandoutsMap' })).toMatch(/not valid/);
    const face = { ...OWL, portrait: portraitBy('s2') };
    expect(refusal(first, face)).toMatch(/no such portrait/);
    const making = { type: 'takeReadyMade', name: 'Pip', readyMade: 'hunter', face };
    expect(game.refusal('s1', making).message).toMatch(/no such portrait/);
  });

  it('lets go of the portrait that it replaces', () => {
    const [game, first] = tableOfTwo();
    game.send('s1', choose([first], { ...OWL, portrait: portraitBy('s1') }));
    expect(picturesIn(game.state)).toEqual([portraitBy('s1')]);
    game.send('s1', choose([first], OWL));
    expect(picturesIn(game.state)).toEqual([]);
  });

  it('is remembered for the removed, and forgotten for those who cannot return', () => {
    const [game, first, second] = tableOfTwo();
    game.send('s2', choose([second], OWL));
    game.undo();
    game.send(NARRATOR, { type: 'removeCharacters', characters: [first] });
    expect(game.state.campaign.chosenFaces).toEqual({ [first]: FANTASY.readyMade.duellist.face });
  });
});

it('the story shows the face of a character who speaks, and none for their player', () => {
  const [game, first] = tableOfTwo();
  const whoIn = (command) => passageOf(contests, game.send('s1', command), {}).lines.at(-1).who;
  expect(whoIn({ type: 'say', text: 'Hush.', as: first })).toEqual({ id: first, name: 'Wolf s1' });
  expect(whoIn({ type: 'rollNotation', notation: 'd6', as: first }).id).toBe(first);
  expect(whoIn({ type: 'say', text: 'Tea?' })).toBeUndefined();
  expect(whoIn({ type: 'rollNotation', notation: 'd6' })).toBeUndefined();
});

describe('like characters', () => {
  const namesOf = (role, ...names) =>
    groupsOf(names.map((name, index) => ({ id: `c${index}`, name, role }))).map(({ name }) => name);

  it('group, unless they are players', () => {
    expect(namesOf('foe', 'Thug 1', 'Orla', 'Thug 2', 'Thug')).toEqual(['Thugs ×3', 'Orla']);
    expect(namesOf('player', 'Wren', 'Wren 2')).toEqual(['Wren', 'Wren 2']);
  });

  it.each([
    ['Lean wolf', 'Lean wolves'],
    ['Sentry', 'Sentries'],
    ['Witch', 'Witches'],
    ['Watchman', 'Watchmen'],
    ['Shaman', 'Shamans'],
    ['Thieving crows', 'Thieving crows'],
    ['Keeper of the coal', 'Keeper of the coal'],
    ['حارس', 'حارس'],
  ])('are named in the plural: %s', (name, plural) => {
    expect(namesOf('foe', `${name} 1`, `${name} 2`)).toEqual([`${plural} ×2`]);
  });
});

// From one contest to the next.
import { describe, expect, it } from 'vitest';
import { settingAt } from '#setting';
import { publicView } from '../../../assembly/autopilot.ts';
import { castOf } from '../../../cast/state.ts';
import { SeededRandom } from '../../../dice/seeded-random.ts';
import { Simulation, stateFromView } from '../../../forecast/index.ts';
import { companyOf, isInScene } from '../../../fight/line-up.ts';
import { viewFor } from '../../../kernel/audience.ts';
import { namesOf } from '../../../kernel/index.ts';
import { NARRATOR } from '../../../testing/game.ts';
import { contests } from '../system.ts';
import { Docks } from '../testing/docks.ts';
import { usualFoes } from './usual-foes.ts';

const lineUp = ({ play }) => namesOf(usualFoes(play, castOf(play)));
const forecastAt = ({ state }, opening) =>
  new Simulation(contests, stateFromView(contests, viewFor(state, NARRATOR)), 1, opening).run(10)
    .forecast;

function afterAFight() {
  const game = new Docks().begin();
  game.edit('Orla', { health: 0 });
  game.edit('Krell', { health: 1 });
  game.edit('Wren', { health: 0 });
  game.narrate({ type: 'endFight', winner: 'p1' });
  return game;
}

describe('C3', () => {
  it('a rest revives the party, and no fallen foe', () => {
    const game = afterAFight();
    game.narrate({ type: 'rest' });
    expect(['Wren', 'Krell', 'Orla'].map((name) => game.sheet(name).health)).toEqual([12, 12, 0]);
    expect(game.story().at(-1)).toBe('A rest restores all health. Fallen foes stay down.');
  });

  it('someone who is down is asked for nothing, and makes no check', () => {
    const game = afterAFight();
    const [character, attribute, difficulty] = [game.id('Wren'), 'brawn', 'easy'];
    const characters = [game.id('Bram'), character];
    for (const command of [
      { type: 'callCheck', characters, attribute, difficulty },
      { type: 'makeCheck', character, attribute, difficulty },
      { type: 'setGate', characters, attribute, bound: 'atLeast', limit: 1 },
      { type: 'sayYes', characters },
    ])
      expect(game.refusal(NARRATOR, command).message).toBe('Wren is down.');
  });
});

describe('C8 the next line-up', () => {
  it('loses a foe who fled from the scene when the contest is cleared', () => {
    const game = new Docks().begin().act('Orla', 'withdraw').letItHappen();
    game.narrate({ type: 'endFight', winner: 'p1' });
    const inScene = () =>
      namesOf(castOf(game.play).filter((one) => isInScene(companyOf(contests, game.state), one)));
    expect(inScene()).toContain('Orla');
    game.narrate({ type: 'clearContest' });
    expect(inScene()).toEqual(['Wren', 'Bram', 'Ilse', 'Krell', 'Gull']);
  });

  it('says so when no foe is in the scene, unless there are none to bring in', () => {
    const game = new Docks();
    game.narrate({ type: 'startScene', title: 'The tower' });
    const opening = contests.fights.opening([game.sheet('Wren')], game.play);
    expect(() => forecastAt(game, opening)).toThrow('No foe in the scene');
    for (const name of ['Orla', 'Krell', 'Gull']) game.edit(name, { health: 0 });
    expect(() => forecastAt(game, opening)).toThrow('Add someone.');
  });

  it('has the foes left standing, when there are no others', () => {
    expect(lineUp(afterAFight())).toEqual(['Krell', 'Gull']);
  });

  it('has each band of newcomers alone, and so has the forecast', () => {
    const game = afterAFight();
    const attributes = { brawn: 3, agility: 3, wisdom: 3, charm: 3 };
    for (const band of [['Ash', 'Birch'], ['Cedar'], ['Elm', 'Fir', 'Gorse']]) {
      const sheets = band.map((name) => ({ name, attributes }));
      game.narrate({ type: 'clearContest' });
      game.narrate({ type: 'rest' });
      game.narrate({ type: 'bringInSheets', sheets });
      const newcomers = namesOf(castOf(game.play).slice(-sheets.length));
      expect(lineUp(game)).toEqual(newcomers);
      expect(namesOf(forecastAt(game).fighters)).toEqual(['Wren', 'Bram', 'Ilse', ...newcomers]);
      game.narrate(contests.fights.opening(castOf(game.play), game.play));
      game.narrate({ type: 'endFight', winner: 'p1' });
    }
  });
});

describe('a forecast', () => {
  it('describes no other fight beside a finished contest, unless one is being set up', () => {
    const game = afterAFight();
    expect(() => forecastAt(game)).toThrow('This fight is decided.');
    expect(forecastAt(game, contests.fights.opening(castOf(game.play), game.play)).runs).toBe(10);
  });

  it('names the side that it is about when players are on both', () => {
    expect(forecastAt(new Docks().begin()).party).toBeUndefined();
    const game = new Docks().begin(['Wren', 'Bram'], {}, [['Wren'], ['Bram']]);
    expect(forecastAt(game).party).toBe('Crew');
  });

  it("is not moved by the narrator's own wish to be asked less", () => {
    const game = new Docks().begin();
    const before = forecastAt(game);
    game.narrate({ type: 'setAskLevel', level: 'self' });
    expect(forecastAt(game)).toEqual(before);
  });
});

it.each(['heist', 'stealth'])(
  'C18 in a %s the watch gives chase, and only intruders sneak',
  (kind) => {
    const game = new Docks().begin(['Wren', 'Orla', 'Gull'], { kind }, [
      ['Wren'],
      ['Orla'],
      ['Gull'],
    ]);
    const presetOf = (name) => {
      game.edit(name, { attributes: { agility: 6 } });
      const question = { kind: 'turn', character: game.id(name) };
      return contests.fights.answer(publicView(game.state), question, new SeededRandom(1)).move
        .preset;
    };
    expect(['Wren', 'Orla', 'Gull'].map(presetOf)).toEqual(['sneak', 'chase', 'sneak']);
  },
);

it('hidden reinforcements change nothing that a player receives, and join their side when revealed', () => {
  const [wolves, cult] = [3, 2].map((kin) => {
    const game = new Docks().begin();
    const { sheets } = contests.foes(settingAt(game)).bestiary[kin];
    game.narrate({ type: 'holdInReserve', adding: { type: 'bringInSheets', sheets } });
    return game;
  });
  expect(wolves.seenBy('s1')).toBe(cult.seenBy('s1'));
  wolves.narrate({
    type: 'revealReserve',
    reserve: wolves.state.documents.narrator.reserves[0].id,
  });
  expect(wolves.entrant('Pack mother')).toMatchObject({ party: 'p2', from: 2 });
});

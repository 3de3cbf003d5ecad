import { describe, expect, it } from 'vitest';
import { LIMITS, promptsOf, viewFor } from '#kernel';
import { Docks } from '../systems/contests/testing/docks.ts';
import { documentsOf } from './documents.ts';
import { MOST_POSITIONS } from './zones.ts';

const ZONES = ['Quay', 'Plank', 'Mast'];

function docks() {
  const game = new Docks();
  game.narrate({ type: 'startScene', title: 'The docks', place: 'harbour-night', zones: ZONES });
  const cast = () => Object.values(game.state.play.characters);
  const idOf = (name: string) => cast().find((one) => one.name === name).id;
  const sheet = game.system.sheetOf(game.state, idOf('Krell'));
  return {
    game,
    idOf,
    seatOf: (name: string) => game.state.campaign.players[idOf(name)],
    at: (name: string) => game.state.campaign.positions[idOf(name)],
    move: (name: string, zone: string) => ({
      type: 'moveCharacters',
      characters: [idOf(name)],
      zone,
    }),
    edit: (fields) =>
      game.narrate({ type: 'editScene', scene: game.state.campaign.scene.id, ...fields }),
    add: (name: string, kind = 'foe') =>
      game.narrate({ type: 'bringInSheets', sheets: [{ ...sheet, name, kind }] }),
  };
}

describe('a move', () => {
  it("is a player's for their own character, and the narrator's for anyone", () => {
    const { game, move, at, seatOf } = docks();
    game.send(seatOf('Wren'), move('Wren', 'Mast'));
    expect(() => game.send(seatOf('Wren'), move('Krell', 'Mast'))).toThrow(/not your character/);
    game.narrate(move('Krell', 'Plank'));
    expect([at('Wren'), at('Krell')]).toEqual(['Mast', 'Plank']);
    expect(() => game.narrate(move('Krell', 'Moon'))).toThrow(/no longer in the scene/);
  });

  it('leaves play, undo, the prompts and the story alone, and outlasts an undo', () => {
    const { game, move, at } = docks();
    game.begin();
    game.narrate({ type: 'moveOn', prompt: promptsOf(game.system, game.state)[0].id });
    const rest = () => {
      const { play, undoable, clock, secrets, seal } = game.state;
      return [
        play,
        undoable,
        clock,
        secrets,
        seal,
        promptsOf(game.system, game.state),
        game.story(),
      ];
    };
    const before = rest();
    game.narrate(move('Wren', 'Mast'));
    expect(rest()).toEqual(before);
    game.narrate({ type: 'undo', step: game.state.undoable.at(-1) });
    expect(at('Wren')).toBe('Mast');
  });
});

describe('the zones', () => {
  it.each([
    ['renamed', ['Quay', 'Gangway', 'Mast'], 'Gangway'],
    ['reordered', ['Plank', 'Mast', 'Quay'], 'Plank'],
    ['renamed as another is added', ['Quay', 'Gangway', 'Mast', 'Hold'], 'Gangway'],
    ['removed', ['Quay', 'Mast'], ''],
    ['all removed', null, ''],
  ])('keep their people in the scene when %s', (_, zones, position) => {
    const { game, move, at, edit } = docks();
    game.narrate(move('Krell', 'Plank'));
    edit({ zones });
    expect(at('Krell')).toBe(position);
  });

  it('have different names, and are few', () => {
    const { edit } = docks();
    expect(() => edit({ zones: ['Quay', 'quay'] })).toThrow(/one name/);
    expect(() => edit({ zones: [...'123456789'] })).toThrow(`${LIMITS.zones} zones`);
    expect(() => edit({ zones: [' '] })).toThrow(/blank/);
  });

  it('of a prepared scene are secret until it is shown', () => {
    const { game, seatOf } = docks();
    game.narrate({ type: 'prepareScene', title: 'Below', place: 'crypt', zones: ['Ossuary'] });
    const seen = () => JSON.stringify(viewFor(game.state, seatOf('Wren')));
    expect(seen()).not.toMatch(/Ossuary|crypt/);
    game.narrate({ type: 'showScene', scene: documentsOf(game.state, 'narrator').scenes[0].id });
    expect(game.state.campaign.scene).toMatchObject({ place: 'crypt', zones: ['Ossuary'] });
  });
});

describe('the running scene', () => {
  it('changes in mid-fight, and the story hears only of new words', () => {
    const { game, edit } = docks();
    game.begin();
    const [{ play }, told] = [game.state, game.story().length];
    edit({ place: 'harbour-storm', seen: { place: 'harbour-night' } });
    expect(game.story()).toHaveLength(told);
    edit({ text: 'The mast burns.' });
    expect(game.story()).toHaveLength(told + 1);
    expect(game.state.play).toEqual(play);
    expect(game.state.campaign.scene).toMatchObject({ place: 'harbour-storm', zones: ZONES });
    expect(() => edit({ place: null, seen: { place: 'harbour-night' } })).toThrow(/changed while/);
  });

  it('takes in a new NPC, and hands only allies on to the next', () => {
    const { game, add, at, move } = docks();
    add('Tern', 'ally');
    add('Eel');
    expect([at('Tern'), at('Eel')]).toEqual(['', '']);
    game.narrate(move('Tern', 'Mast'));
    game.narrate({ type: 'startScene', title: 'The inn' });
    expect([at('Tern'), at('Eel')]).toEqual(['', undefined]);
  });

  it('lets the narrator bring people on and off, and keeps the zone of one who is there', () => {
    const { game, at, move, idOf } = docks();
    const characters = [idOf('Krell'), idOf('Orla')];
    game.narrate(move('Krell', 'Mast'));
    game.narrate({ type: 'setPresent', characters, present: true });
    expect([at('Krell'), at('Orla')]).toEqual(['Mast', '']);
    game.narrate({ type: 'setPresent', characters, present: false });
    expect([at('Krell'), at('Orla')]).toEqual([null, null]);
  });

  it('keeps a place for someone who is restored, but not for ever', () => {
    const { game, add, at, move, idOf } = docks();
    const character = idOf('Krell');
    game.narrate(move('Krell', 'Mast'));
    game.narrate({ type: 'removeCharacters', characters: [character] });
    game.narrate({ type: 'restoreCharacter', character });
    for (let count = 0; count < MOST_POSITIONS; count++) {
      add('Eel');
      game.narrate({ type: 'removeCharacters', characters: [idOf('Eel')] });
    }
    expect(Object.keys(game.state.campaign.positions).length).toBeLessThan(MOST_POSITIONS);
    expect(at('Krell')).toBe('Mast');
  });
});

import { describe, expect, it } from 'vitest';
import { storyVersion } from '../assembly/system.ts';
import { LIMITS } from '../kernel/limits.ts';
import { idsOf } from '../kernel/lists.ts';
import { NO_COMBAT } from '../systems/action-matrix/setup.ts';
import { Cellar } from '../systems/action-matrix/testing/cellar.ts';
import { Docks } from '../systems/contests/testing/docks.ts';
import { Stair } from '../systems/twin-dice/testing/stair.ts';
import { NARRATOR } from '../testing/game.ts';
import { castOf } from './state.ts';

const remove = (game, ...characters) => game.narrate({ type: 'removeCharacters', characters });
const restore = (game, character) => game.narrate({ type: 'restoreCharacter', character });

describe('a removed character', () => {
  it.each([
    ['Contests', () => new Docks().begin()],
    ['Twin Dice', () => new Stair().fight()],
    ['Action Matrix', () => new Cellar().fight()],
  ])('comes back whole in %s, to their player and their fight, once', (_, begin) => {
    const game = begin();
    const [sheet] = castOf(game.play);
    const place = game.play.fight.fighters[sheet.id];
    remove(game, sheet.id);
    game.send('s2', { type: 'rollNotation', notation: 'd6' });
    game.narrate({
      type: 'bringInSheets',
      sheets: [game.system.sheetOf(game.state, castOf(game.play)[0].id)],
    });
    restore(game, sheet.id);
    expect(game.play.characters[sheet.id]).toEqual(sheet);
    expect([game.play.fight.fighters[sheet.id], game.state.campaign.players[sheet.id]]).toEqual([
      place,
      's1',
    ]);
    expect(game.refusal(NARRATOR, { type: 'restoreCharacter', character: sheet.id }).code).toBe(
      'expired',
    );
  });

  it('comes back though removing them, as the last to act, rolled initiative', () => {
    const game = new Docks().begin(['Orla', 'Bram', 'Wren']);
    for (const name of ['Orla', 'Bram']) game.reply(name, { type: 'passTurn' });
    const wren = game.sheet('Wren');
    remove(game, wren.id);
    expect([game.contest.round, game.state.undoable]).toEqual([2, []]);
    restore(game, wren.id);
    expect(game.sheet('Wren')).toEqual(wren);
  });

  it('gets a number if their name has been taken', () => {
    const game = new Docks();
    const wren = game.id('Wren');
    remove(game, wren);
    game.send('s2', { type: 'takeReadyMade', name: 'Wren', readyMade: 'duellist' });
    restore(game, wren);
    expect(game.play.characters[wren].name).toBe('Wren 2');
  });

  it("outlasts any number of foes if they are a player's", () => {
    const game = new Cellar();
    const [pip, ogre] = [game.pip.id, game.ogre.id];
    remove(game, pip, ogre);
    for (let wave = 0; wave < 30; wave++) {
      game.narrate({ type: 'addQuickNpcs', name: 'Rat', dice: [4], toughness: 1, count: 12 });
      remove(game, ...Object.keys(game.play.characters).slice(1));
    }
    expect(game.play.removed).toHaveLength(LIMITS.removedCharacters);
    expect([pip, ogre].map((id) => idsOf(game.play.removed).includes(id))).toEqual([true, false]);
  });
});

it('an undo stores its step alone, however large the cast', () => {
  const game = new Cellar();
  for (let wave = 0; wave < 8; wave++)
    game.narrate({ type: 'addQuickNpcs', name: 'Rat', dice: [4], toughness: 1, count: 12 });
  const before = game.play;
  const { seq } = game.narrate({
    type: 'editCharacters',
    characters: [game.pip.id],
    edits: { gold: 5 },
  });
  expect(game.undo().events).toEqual([['everyone', { type: 'stepUndone', step: seq }]]);
  expect(game.play).toEqual(before);
});

it("an edit is worded with the table's present names", () => {
  const game = new Cellar();
  const matrix = { ...game.pip.ratings, actions: game.pip.ratings.actions.with(0, 20) };
  game.narrate({ type: 'editCharacters', characters: [game.pip.id], edits: { matrix } });
  const version = storyVersion(game.system, game.state.setup);
  game.narrate({ type: 'changeSettings', changes: NO_COMBAT });
  expect(game.story().at(-2)).toBe('The narrator changes Pip: Oppose d20.');
  expect(storyVersion(game.system, game.state.setup)).not.toBe(version);
});

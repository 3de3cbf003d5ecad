import { describe, expect, it } from 'vitest';
import { NARRATOR } from '../../../testing/game.ts';
import { dealOf, FANTASY } from '../setting.ts';
import { ARRAYS, NO_COMBAT } from '../setup.ts';
import { actionMatrix } from '../system.ts';
import { BRAM, Cellar, PIP } from '../testing/cellar.ts';
import { dealt } from './matrix.ts';

const legal = dealt(ARRAYS.Standard, dealOf(FANTASY.readyMade.witch));
const make = (changes = {}) => ({
  type: 'makeCharacter',
  name: 'Odo',
  matrix: { ...legal, ...changes },
});
const starsOn = (...qualities) => ({ stars: qualities.map((quality) => ({ quality })) });

describe('making a character', () => {
  it.each(Object.entries(FANTASY.readyMade))(
    'M2 the ready-made %s is legal with every array',
    (_, sheet) => {
      const game = new Cellar();
      for (const array of Object.values(ARRAYS)) {
        game.narrate({ type: 'changeSettings', changes: { array } });
        game.send(PIP, make(dealt(array, dealOf(sheet))));
      }
      expect(Object.values(game.play.characters).slice(3)).toMatchObject(
        Array(3).fill({ starPoints: 3, gold: 1 }),
      );
    },
  );

  it.each([
    [
      'M2',
      { actions: [10, 10, 4, 4, 6, 8] },
      /actions must use this table's array.*d10 d8 d6 d4 d4 d2/,
    ],
    ['M2', { approaches: [2, 4, 4, 6, 8] }, /approaches must be six dice/],
    ['M2', { actions: [3, 4, 4, 6, 8, 10] }, /A die must be one of d2/],
    [
      'M3',
      { specialisations: legal.specialisations.map(({ die }) => ({ cell: 7, die })) },
      /only one specialisation/,
    ],
    ['M3', { specialisations: legal.specialisations.slice(1) }, /specialisations must use/],
    ['M4', starsOn(0, 1, 2), /an action, an approach/],
    ['M4', starsOn(6, 7, 8), /an action, an approach/],
    ['M4', starsOn(0, 0, 7), /three different/],
    ['M4', starsOn(0, 7), /three different/],
    ['M5', { saves: { ...legal.saves, plot: 20 } }, /saves must use/],
  ])('%s refuses %j', (_, changes, reason) => {
    expect(new Cellar().refusal(PIP, make(changes)).message).toMatch(reason);
  });

  it('M2 another array leaves existing characters as they are', () => {
    const game = new Cellar();
    const before = game.pip;
    game.narrate({ type: 'changeSettings', changes: { array: ARRAYS.Grounded } });
    expect(game.pip).toEqual(before);
    expect(game.refusal(PIP, make()).message).toMatch(/d8 d6 d4 d4 d2 d2/);
  });

  it('M1 renames actions, and keeps six with names of their own', () => {
    const game = new Cellar();
    game.narrate({ type: 'changeSettings', changes: NO_COMBAT });
    const result = game.roll([1, 1], { test: { cell: 0 } });
    expect(actionMatrix.describeResult(result, game.state.setup).lead).toBe('Oppose, Bold');
    const rename = (actions) =>
      game.refusal(NARRATOR, { type: 'changeSettings', changes: { actions } }).message;
    expect(rename(['A', 'B'])).toMatch(/always six/);
    expect(rename(['A', 'B', 'C', 'D', 'E', ' bold'])).toMatch(/name of its own/);
  });

  it('travels to another table whole and unhurt', () => {
    const [from, to] = [new Cellar().woundPip(2), new Cellar()];
    const sheetsAt = (game) =>
      Object.keys(game.play.characters).map((id) => game.system.sheetOf(game.state, id));
    to.narrate({ type: 'removeCharacters', characters: Object.keys(to.play.characters) });
    to.narrate({ type: 'bringInSheets', sheets: sheetsAt(from) });
    expect([sheetsAt(to), to.pip.wounds]).toEqual([sheetsAt(from), []]);
    expect(
      to.refusal(NARRATOR, { type: 'bringInSheets', sheets: [{ name: 'Odo' }] }).message,
    ).toMatch(/either/);
  });

  it('refuses an edit to a number that has changed meanwhile', () => {
    const game = new Cellar();
    game.roll([5], { point: 'gold' });
    const edit = {
      type: 'editCharacters',
      characters: [game.pip.id],
      edits: { gold: 2 },
      seen: { gold: 1 },
    };
    expect(game.refusal(NARRATOR, edit).message).toMatch(/changed while you were editing/);
  });

  it('G1 the narrator sets any number in the open, and a player only their own words', () => {
    const game = new Cellar();
    const character = game.pip.id;
    const matrix = { ...game.pip.ratings, actions: game.pip.ratings.actions.with(0, 20) };
    game.narrate({ type: 'editCharacters', characters: [character], edits: { gold: 4, matrix } });
    expect(game.story(BRAM).at(-1)).toBe('The narrator changes Pip: gold 4; Attack d20.');
    expect(
      game.refusal(PIP, { type: 'editCharacters', characters: [character], edits: { gold: 9 } })
        .code,
    ).toBe('forbidden');
    expect(
      game.refusal(BRAM, {
        type: 'editCharacters',
        characters: [character],
        edits: { name: 'Mud' },
      }).code,
    ).toBe('forbidden');
  });
});

import { describe, expect, it } from 'vitest';
import { Game, NARRATOR } from '../../../testing/game.ts';
import { readVectors } from '../../../testing/vectors.ts';
import { FANTASY } from '../setting/part.ts';
import { contests } from '../system.ts';
import { Docks } from '../testing/docks.ts';
import { splitsOf } from './splits.ts';

const sheet = (brawn, agility, wisdom, charm) => ({
  type: 'makeCharacter',
  name: 'Wren',
  attributes: { brawn, agility, wisdom, charm },
  weapons: ['w0-rapier'],
  armour: 2,
});

describe('C2 making a character', () => {
  it.each(readVectors('contests-splits'))('splits $total', ({ total, splits }) => {
    expect(splitsOf(total)).toEqual(splits);
  });

  it('rolls again on 4 or less, and shows starting over in the story', () => {
    const game = new Game(contests, ['Wren']);
    game.load(1, 3, 2, 3, 6, 6).send('s1', { type: 'rollTotals' });
    expect(game.play.totals.s1).toEqual({ physical: 5, mental: 12, attempt: 1 });
    game.load(4, 4, 3, 4).send('s1', { type: 'rollTotals' });
    expect(game.story().at(-1)).toBe(
      'Wren starts over (try 2) and rolls 8 for body and 7 for mind.',
    );
  });

  it('spends every point, with a 6 costing 7, and uses a roll once', () => {
    const game = new Game(contests, ['Wren']);
    game.load(4, 4, 3, 4).send('s1', { type: 'rollTotals' });
    expect(game.refusal('s1', sheet(6, 2, 3, 4)).message).toMatch(
      /Brawn and Agility must spend exactly 8/,
    );
    expect(game.refusal('s1', sheet(6, 1, 3, 3)).message).toMatch(
      /Wisdom and Charm must spend exactly 7/,
    );
    expect(game.refusal('s1', { ...sheet(6, 1, 3, 4), armour: 20 }).message).toMatch(
      /Armour is one of/,
    );
    game.send('s1', sheet(6, 1, 3, 4));
    expect(Object.values(game.play.characters)).toMatchObject([
      { name: 'Wren', health: 14, role: 'player' },
    ]);
    expect(game.refusal('s1', sheet(6, 1, 3, 4)).message).toMatch(/Roll for your attributes/);
  });

  it.each(Object.values(FANTASY.readyMade))(
    '$title spends 15 points that could be rolled',
    ({ attributes: { brawn, agility, wisdom, charm } }) => {
      const totalFor = (pair) =>
        [5, 6, 7, 8, 9, 10, 11, 12].find((total) =>
          splitsOf(total).some((split) => split.join() === pair.join()),
        );
      expect(totalFor([brawn, agility]) + totalFor([wisdom, charm])).toBe(15);
    },
  );
});

describe('sheets', () => {
  it('adds and edits several foes at once', () => {
    const game = new Docks();
    game.narrate({
      type: 'addNpcs',
      name: 'Guard',
      count: 3,
      attributes: game.sheet('Gull').attributes,
      weapons: [],
      armour: 2,
      baseHealth: 4,
    });
    const guards = ['Guard 1', 'Guard 2', 'Guard 3'];
    game.narrate({
      type: 'editCharacters',
      characters: guards.map(game.id),
      edits: { attributes: { brawn: 5 } },
    });
    expect(guards.map(game.sheet)).toMatchObject(
      Array(3).fill({ health: 6, attributes: { brawn: 5, charm: 3 } }),
    );
    expect(game.story().at(-1)).toBe('The narrator changes Guard 3: Brawn 5.');
  });

  it('C3 armour adds to health, and a rest restores it', () => {
    const game = new Docks();
    game.edit('Wren', { health: 5 });
    game.edit('Wren', { armour: 4 });
    expect(game.sheet('Wren').health).toBe(9);
    game.narrate({ type: 'rest' });
    expect(game.sheet('Wren').health).toBe(16);
    expect(
      game.refusal(NARRATOR, {
        type: 'editCharacters',
        characters: [game.id('Wren')],
        edits: { health: 17 },
      }).message,
    ).toMatch(/at most 16/);
  });

  it("keeps players to their own character's name and kit", () => {
    const game = new Docks();
    const edit = (name, edits) => ({ type: 'editCharacters', characters: [game.id(name)], edits });
    expect(game.refusal('s1', edit('Bram', { name: 'Fool' })).message).toBe(
      'Bram is not your character.',
    );
    expect(game.refusal('s1', edit('Wren', { health: 3 })).code).toBe('forbidden');
    expect(game.refusal('s1', edit('Wren', { armour: 5 })).message).toMatch(/one of 0, 2, 4, 6/);
    game.begin().send('s1', edit('Wren', { name: 'Wrenna', armour: 6 }));
    expect(game.story('s1').slice(-2)).toEqual([
      'Wren asks for a change.',
      'Wren changes Wren: named Wrenna.',
    ]);
  });

  it('C14 an edited weapon changes for everyone who carries it', () => {
    const game = new Docks().begin();
    game.narrate({
      type: 'saveWeapon',
      weapon: 'w0-longbow',
      name: 'Warbow',
      attributes: ['brawn'],
      die: 8,
      damage: 7,
    });
    game.act('Orla', 'longbow', 'Bram').letItHappen();
    expect(game.chain.links[0]).toMatchObject({ weapon: 'Warbow', attribute: 'brawn', die: 8 });
    expect(game.sheet('Bram').health).toBe(5);
  });
});

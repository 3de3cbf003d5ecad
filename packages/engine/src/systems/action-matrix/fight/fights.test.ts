import { describe, expect, it } from 'vitest';
import { NARRATOR } from '../../../testing/game.ts';
import { BRAM, Cellar, FIDDLE_SNEAKY, PIP } from '../testing/cellar.ts';

describe('a fight', () => {
  it('M20 each player acts once, in any order, and then the narrator', () => {
    const game = new Cellar().fight();
    game.answer(BRAM, { type: 'passTurn' });
    game.roll([1, 1, 1]);
    expect(game.asked).toEqual(['the narrator: foes']);
    expect(
      game.refusal(PIP, { type: 'makeRoll', character: game.pip.id, test: FIDDLE_SNEAKY }).message,
    ).toMatch(/has acted/);
    game.answer(NARRATOR, { type: 'endRound' });
    expect(game.asked).toEqual(['Pip: turn', 'Bram: turn']);
  });

  it.each([
    [2, 1, ['Detail, Pip: Left open']],
    [4, 1, []],
    [8, 2, []],
  ])('M20 an attack of %i is %i hits', (face, hits, journal) => {
    const game = new Cellar().fight();
    game.roll([face, 1, 1], { target: game.ogre.id });
    expect(game.ogre.hits).toBe(0);
    game.confirm();
    expect([game.ogre.hits, game.journal]).toEqual([hits, journal]);
  });

  it('M20 the narrator changes a consequence in the open, and the foe falls', () => {
    const game = new Cellar().fight();
    game.roll([4, 1, 1], { target: game.ogre.id });
    game.confirm({ hits: 3 });
    expect(game.story(PIP).slice(-3)).toEqual([
      'The narrator changes what happens to Ogre.',
      'Ogre takes 3 hits.',
      'Ogre is taken out.',
    ]);
    expect(game.asked).toEqual(['the narrator: foes']);
    game.undo();
    expect([game.ogre, game.asked]).toMatchObject([
      { hits: 0, out: false },
      ['the narrator: consequence', 'Bram: turn'],
    ]);
  });

  it("M20 a foe's attack is a save: mixed leaves a Detail, and a failure wounds", () => {
    const game = new Cellar().fight();
    game.ogreAttacks({ threshold: 4 });
    game.rollCalled(PIP, 3);
    game.confirm();
    expect(game.journal).toEqual(['Detail, Pip: Knocked off balance']);
    game.ogreAttacks({ threshold: 4 });
    game.rollCalled(PIP, 1);
    game.confirm();
    game.rollCalled(PIP, 1);
    expect(game.pip.wounds).toHaveLength(1);
  });

  it('M20 a player rolls no save unasked', () => {
    const game = new Cellar().fight();
    const roll = { type: 'makeRoll', character: game.pip.id, test: { save: 'plot' } };
    expect(game.refusal(PIP, roll).message).toMatch(/only when the narrator or a foe/);
    game.narrate({ type: 'endFight' });
    game.send(PIP, roll);
  });

  it('M20 one command has every NPC attack, spread over the party, and one confirms it all', () => {
    const game = new Cellar();
    game.narrate({ type: 'addQuickNpcs', name: 'Rat', count: 2, dice: [4], toughness: 1 });
    game.fight();
    for (const seat of [PIP, BRAM]) game.answer(seat, { type: 'passTurn' });
    game.answer(NARRATOR, { type: 'attackWithAll', save: 'physical' });
    expect(game.story().slice(-3)).toEqual([
      'Ogre attacks Pip.',
      'Rat 1 attacks Bram.',
      'Rat 2 attacks Pip.',
    ]);
    for (const seat of [PIP, BRAM]) game.rollCalled(seat, 2, 2);
    const tasks = game.play.tasks.map(({ id }) => id);
    game.rollCalled(PIP, 1, 2);
    game.narrate({ type: 'confirmConsequences', tasks });
    expect(game.journal).toHaveLength(2);
    expect(game.asked).toEqual(['the narrator: consequence', 'the narrator: foes']);
  });

  it('G1 goes on when a character is removed with a consequence waiting', () => {
    const game = new Cellar().fight();
    game.roll([4, 1, 1], { target: game.ogre.id });
    game.narrate({ type: 'removeCharacters', characters: [game.ogre.id] });
    expect(game.asked).toEqual(['the narrator: foes']);
  });
});

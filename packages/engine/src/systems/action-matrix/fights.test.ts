import { describe, expect, it } from 'vitest';
import { NARRATOR } from '../../testing/game.ts';
import { BRAM, Cellar, FIDDLE_SNEAKY, PIP } from './testing/cellar.ts';

function ogreAttacks(game) {
  for (const { kind, seat } of game.prompts)
    if (kind === 'turn') game.answer(seat, { type: 'passTurn' });
  game.answer(NARRATOR, {
    type: 'attack',
    attacker: game.ogre.id,
    targets: [game.pip.id],
    save: 'reflexes',
  });
}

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
    ogreAttacks(game);
    game.rollCalled(PIP, 3);
    game.confirm();
    expect(game.journal).toEqual(['Detail, Pip: Knocked off balance']);
    ogreAttacks(game);
    game.rollCalled(PIP, 1);
    game.confirm();
    game.rollCalled(PIP, 1);
    expect(game.pip.wounds).toHaveLength(1);
  });

  it('G1 goes on when a character is removed with a consequence waiting', () => {
    const game = new Cellar().fight();
    game.roll([4, 1, 1], { target: game.ogre.id });
    game.narrate({ type: 'removeCharacters', characters: [game.ogre.id] });
    expect(game.asked).toEqual(['the narrator: foes']);
  });
});

describe('corrections', () => {
  it('G3 voiding refunds the point, the use and the action, and reverses the harm', () => {
    const game = new Cellar().fight();
    const before = game.play;
    const { id } = game.roll([2, 1, 1, 1, 1], {
      target: game.ogre.id,
      point: 'gold',
      items: [game.pip.kit[1].id],
    });
    game.confirm({ hits: 3 });
    game.narrate({ type: 'voidRoll', result: id });
    expect({ ...game.play, results: [] }).toEqual(before);
    expect([game.journal, game.result]).toMatchObject([
      [],
      { void: true, sides: [{ faces: [[2, 1, 1, 1, 1]] }] },
    ]);
  });

  it('G3 voiding keeps what happened since', () => {
    const game = new Cellar();
    const { id } = game.roll([5], { point: 'gold' });
    game.narrate({ type: 'award', characters: [game.pip.id], point: 'gold' });
    game.narrate({ type: 'voidRoll', result: id });
    expect(game.pip.gold).toBe(2);
  });

  it('G3 reading a save again takes back the wound that it led to, and rolls nothing', () => {
    const game = new Cellar().fight();
    ogreAttacks(game);
    const { id } = game.rollCalled(PIP, 3);
    game.confirm({ hits: 2 });
    game.rollCalled(PIP, 1);
    game.rollCalled(PIP, 1);
    expect(game.pip.wounds).toHaveLength(2);
    const { draws } = game.state;
    game.narrate({ type: 'rereadRoll', result: id, threshold: 3 });
    expect([game.pip.wounds, game.journal, game.state.draws]).toEqual([[], [], draws]);
    expect(game.play.results).toMatchObject([
      { outcome: 'success' },
      { void: true },
      { void: true },
    ]);
  });

  it('G3 lifting a disadvantage reads the first pool', () => {
    const game = new Cellar().woundPip(8);
    const { id } = game.roll([5, 1, 1, 2, 1, 1]);
    game.narrate({ type: 'rereadRoll', result: id, disadvantage: [false] });
    expect([game.result.outcome, game.asked]).toEqual(['success', []]);
  });

  it("G3 reaches only a character's latest roll", () => {
    const game = new Cellar();
    const { id } = game.roll([5]);
    game.roll([5]);
    expect(game.refusal(NARRATOR, { type: 'voidRoll', result: id }).message).toMatch(/moved on/);
  });
});

describe('G3 voiding one of two blows that were confirmed out of order', () => {
  it.each([
    [1, true],
    [2, false],
  ])('leaves a foe that takes %i hits out: %s', (toughness, out) => {
    const game = new Cellar().fight();
    const target = game.ogre.id;
    game.narrate({
      type: 'editSheet',
      character: target,
      edits: { quick: { dice: [8], toughness } },
    });
    game.roll([5, 1, 1], { target });
    game.load(5, 1, 1).answer(BRAM, { type: 'act', test: FIDDLE_SNEAKY, target });
    game.narrate({ type: 'rereadRoll', result: game.result.id, outcome: 'success' });
    for (const { id } of game.prompts.filter(({ kind }) => kind === 'consequence').reverse())
      game.narrate({ type: 'confirmConsequence', prompt: id });
    game.narrate({ type: 'voidRoll', result: game.result.id });
    expect(game.ogre).toMatchObject({ hits: 1, out });
  });
});

import { describe, expect, it } from 'vitest';
import fc from 'fast-check';
import { NARRATOR } from '../../../testing/game.ts';
import { nextWound, unmarkedCells } from '../character/character.ts';
import { CELLS } from '../character/matrix.ts';
import { AID_BOLD, BRAM, Cellar, PIP } from '../testing/cellar.ts';

const wound = (game) => game.narrate({ type: 'wound', character: game.pip.id });
function dropPlotRelevance(game) {
  const { plot, ...saves } = game.pip.ratings.saves;
  game.narrate({
    type: 'editCharacters',
    characters: [game.pip.id],
    edits: { matrix: { ...game.pip.ratings, saves } },
  });
}

describe('wounds', () => {
  it('M11 M12 eight of them mark exactly 36 cells, by any mix of choice and chance', () => {
    const steps = fc.array(
      fc.record({ face: fc.integer({ min: 1, max: 6 }), from: fc.nat(35), isAbsent: fc.boolean() }),
      { minLength: 8, maxLength: 8 },
    );
    const property = fc.property(steps, fc.nat(), (steps, seed) => {
      const game = new Cellar(seed);
      for (const { face, from, isAbsent } of steps) {
        wound(game);
        if (game.prompts.length) game.rollCalled(PIP, face);
        if (!game.prompts.length) continue;
        const { id, task } = game.promptFor(PIP);
        const free = unmarkedCells(game.pip);
        const cells = [...free, ...free]
          .slice(from % free.length)
          .slice(0, nextWound(game.pip, task.choice).picks);
        if (isAbsent) game.narrate({ type: 'drawCells', prompt: id });
        else game.answer(PIP, { type: 'pickCells', cells });
      }
      expect(game.pip.wounds.map(({ length }) => length)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
      expect(game.pip.wounds.flat().toSorted((a, b) => a - b)).toEqual(CELLS);
    });
    fc.assert(property, { seed: 11, numRuns: 100 });
  });

  it.each([
    [4, 3],
    [2, 2],
    [1, 0],
  ])('M12 a save of %i lets the player pick %i of three cells', (face, picks) => {
    const game = new Cellar().woundPip(2);
    const cells = unmarkedCells(game.pip).slice(0, picks);
    wound(game);
    game.rollCalled(PIP, face);
    if (picks) game.answer(PIP, { type: 'pickCells', cells });
    expect(game.play.wounding.picked).toEqual(cells);
    expect(game.play.wounding.drawn).toHaveLength(3 - picks);
  });

  it('M12 refuses a marked cell, a cell twice and the wrong number', () => {
    const game = new Cellar().woundPip(1);
    const [[marked], [free]] = [game.pip.wounds[0], unmarkedCells(game.pip)];
    wound(game);
    game.rollCalled(PIP, 6);
    const pick = (...cells) =>
      game.refusal(PIP, { type: 'pickCells', prompt: game.promptFor(PIP).id, cells }).message;
    expect([pick(marked, free), pick(free, free), pick(free)]).toEqual([
      expect.stringMatching(/is marked already/),
      'Pick each cell only once.',
      'Pick 2 cells.',
    ]);
  });

  it('M12 asks nothing for the eighth, or without Plot Relevance', () => {
    const [last, plain] = [new Cellar().woundPip(7), new Cellar()];
    dropPlotRelevance(plain);
    [last, plain].forEach(wound);
    expect([last.asked, last.pip.wounds.length, plain.asked, plain.pip.wounds.length]).toEqual([
      [],
      8,
      [],
      1,
    ]);
  });

  it('M13 one treatment between rests, and a success frees the latest wound', () => {
    const game = new Cellar().woundPip(2);
    const [first] = game.pip.wounds;
    const treat = {
      type: 'makeRoll',
      character: game.bram.id,
      test: AID_BOLD,
      patient: game.pip.id,
    };
    expect(game.refusal(BRAM, { ...treat, test: { cell: 0 } }).message).toBe(
      'Treating a wound takes Aid.',
    );
    game.load(1, 1).send(BRAM, treat);
    expect(game.refusal(BRAM, treat).message).toMatch(/must rest/);
    game.narrate({ type: 'rest' });
    game.load(4, 1).send(BRAM, treat);
    expect(game.pip.wounds).toEqual([first]);
  });

  it.each([
    [1, true, []],
    [2, false, ['the narrator: consequence']],
    [4, false, []],
  ])('M13 M14 a ninth wound with an extra save of %i', (face, out, asked) => {
    const game = new Cellar().woundPip(9);
    game.rollCalled(PIP, face);
    expect([game.pip.out, game.pip.wounds.length, game.asked]).toEqual([out, 8, asked]);
  });
});

describe('a threat to take someone out', () => {
  const threatened = (game = new Cellar()) => {
    game.narrate({
      type: 'callRoll',
      characters: [game.pip.id],
      test: { save: 'reflexes' },
      dire: true,
    });
    return game;
  };

  it.each([
    [[4], false, []],
    [[1, 4], false, []],
    [[2, 1], false, ['Detail, Pip: Barely holding on']],
    [[1, 3], false, ['Detail, Pip: Barely holding on']],
    [[1, 1], true, []],
  ])('M14 the better of %j counts', (faces, out, journal) => {
    const game = threatened();
    for (const face of faces) game.rollCalled(PIP, face);
    if (game.prompts.some(({ seat }) => seat === NARRATOR)) game.confirm();
    expect([game.pip.out, game.journal, game.asked]).toEqual([out, journal, []]);
  });

  it('M14 gives no extra save without Plot Relevance', () => {
    const game = new Cellar();
    dropPlotRelevance(game);
    threatened(game).rollCalled(PIP, 1);
    expect(game.asked).toEqual(['the narrator: consequence']);
  });

  it('M14 offers it at once when there is no other save, and it can be declined', () => {
    const game = new Cellar();
    game.narrate({ type: 'threaten', character: game.pip.id });
    game.answer(PIP, { type: 'declineCall' });
    game.confirm();
    expect(game.pip.out).toBe(true);
  });
});

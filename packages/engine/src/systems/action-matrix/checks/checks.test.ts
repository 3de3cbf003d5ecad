import { describe, expect, it } from 'vitest';
import { NARRATOR } from '../../../testing/game.ts';
import { ATTACK_BOLD, BRAM, Cellar, FIDDLE_SNEAKY, PIP } from '../testing/cellar.ts';

const refusedRoll = (game, fields) =>
  game.refusal(PIP, { type: 'makeRoll', character: game.pip.id, test: FIDDLE_SNEAKY, ...fields })
    .message;

describe('checks', () => {
  it.each([
    [1, 'failure'],
    [2, 'mixed'],
    [3, 'mixed'],
    [4, 'success'],
    [7, 'success'],
    [8, 'boon'],
  ])('M6 M7 M8 a highest die of %i is a %s', (face, outcome) => {
    expect(new Cellar().roll([1, face, 1])).toMatchObject({
      outcome,
      sides: [{ pool: [10, 10, 10], score: face }],
    });
  });

  it("M8 a boon tells the star's Lore", () => {
    const game = new Cellar();
    game.roll([9, 1, 1]);
    expect(game.story().at(-1)).toMatch(/boon: 9\. ★ Raised by a clockmaker.* ★ A face/);
  });

  it('M7 "better placed" adds a d6 to the next check, and not to a save', () => {
    const game = new Cellar();
    game.roll([2, 2, 2]);
    game.answer(PIP, { type: 'chooseMixedResult', choice: 'betterPlaced' });
    expect(game.roll([5], { test: { save: 'reflexes' } }).sides[0].pool).toEqual([10]);
    expect(game.roll([5]).sides[0].pool).toEqual([10, 10, 10, 6]);
    expect(game.roll([5]).sides[0].pool).toEqual([10, 10, 10]);
  });

  it('M7 M15 the narrator calls on everyone, with a threshold, a die and disadvantage', () => {
    const game = new Cellar();
    const characters = Object.keys(game.play.characters);
    game.narrate({
      type: 'callRoll',
      characters,
      test: { save: 'reflexes' },
      threshold: 6,
      bonus: [4],
      disadvantage: true,
    });
    expect(game.result.sides[0]).toMatchObject({ name: 'Ogre', pool: [8, 4] });
    expect(game.asked).toEqual(['Pip: call', 'Bram: call']);
    expect(game.rollCalled(PIP, 9, 1, 5, 2)).toMatchObject({
      outcome: 'mixed',
      sides: [
        {
          faces: [
            [9, 1],
            [5, 2],
          ],
          score: 5,
        },
      ],
    });
  });

  it.each([
    [2, 'failure'],
    [3, 'mixed'],
    [6, 'success'],
    [7, 'boon'],
  ])('M9 %i against 3 is a %s', (face, outcome) => {
    const game = new Cellar();
    game.narrate({
      type: 'callOpposedRoll',
      actor: { character: game.pip.id, test: FIDDLE_SNEAKY },
      opponent: { character: game.bram.id, test: { save: 'awareness' } },
    });
    game.answer(BRAM, { type: 'answerCall' });
    expect(game.play.ledger).toEqual([]);
    expect(game.rollCalled(PIP, face, 1, 1, 3).outcome).toBe(outcome);
  });

  it('stores no task for a roll that waits for nobody', () => {
    const game = new Cellar();
    game.roll([5, 1, 1]);
    const types = game.log.at(-1).events.map(([, { type }]) => type);
    expect(types).toEqual(['diceDrawn', 'resultRecorded', 'effectsApplied']);
  });

  it('G8 waits for real dice, with both pools at disadvantage', () => {
    const game = new Cellar().woundPip(8);
    game.narrate({ type: 'setRealDice', on: true });
    game.send(PIP, { type: 'makeRoll', character: game.pip.id, test: ATTACK_BOLD });
    expect(game.promptFor(PIP)).toMatchObject({
      dice: [4, 2, 4, 2],
      chance: expect.closeTo(1 / 16),
    });
    expect(refusedRoll(game, {})).toMatch(/dice to roll already/);
    game.answer(PIP, { type: 'enterFaces', faces: [4, 1, 1, 2] });
    expect(game.result.sides[0]).toMatchObject({ score: 2, entered: true });
  });
});

describe('star points', () => {
  it('M10 add a d12, or a d20 for gold, until none are left', () => {
    const game = new Cellar();
    expect(game.roll([5], { point: 'starPoints' }).sides[0].pool).toEqual([10, 10, 10, 12]);
    expect(game.roll([5], { point: 'gold' }).sides[0].pool).toEqual([10, 10, 10, 20]);
    expect(game.pip).toMatchObject({ starPoints: 2, gold: 0 });
    expect(refusedRoll(game, { point: 'gold' })).toBe('Pip has no gold star points left.');
  });

  it.each([ATTACK_BOLD, { save: 'plot' }])('M10 are refused on %j, which uses no star', (test) => {
    expect(refusedRoll(new Cellar(), { test, point: 'starPoints' })).toMatch(
      /needs a roll that uses a star/,
    );
  });

  it('M10 come back up with a session, never down, and gold does not', () => {
    const game = new Cellar();
    game.roll([5], { point: 'starPoints' });
    game.roll([5], { point: 'gold' });
    game.narrate({ type: 'award', characters: [game.bram.id], point: 'starPoints' });
    game.narrate({ type: 'startSession' });
    expect([game.pip, game.bram]).toMatchObject([{ starPoints: 3, gold: 0 }, { starPoints: 4 }]);
  });

  it('G1 are refunded when a roll that waits is called off', () => {
    const game = new Cellar();
    game.narrate({ type: 'setRealDice', on: true });
    game.send(PIP, {
      type: 'makeRoll',
      character: game.pip.id,
      test: FIDDLE_SNEAKY,
      point: 'gold',
    });
    expect(game.pip.gold).toBe(0);
    game.send(NARRATOR, { type: 'dismiss', task: game.play.tasks[0].id });
    expect([game.pip.gold, game.asked]).toEqual([1, []]);
  });
});

describe('skills, gear and spells', () => {
  it('M16 M17 add their dice, and uses count down', () => {
    const game = new Cellar();
    const items = game.pip.kit.map(({ id }) => id);
    expect(game.roll([5], { items }).sides[0].pool).toEqual([10, 10, 10, 6, 8]);
    game.roll([5], { items });
    game.send(PIP, { type: 'useGear', character: game.pip.id, item: items[1] });
    expect(refusedRoll(game, { items })).toBe('Smoke pellets has no uses left.');
  });

  it('M18 a spell is cast with its own cell', () => {
    const game = new Cellar();
    game.send(PIP, {
      type: 'saveItem',
      character: game.pip.id,
      fields: { kind: 'spell', name: 'Spark', ...ATTACK_BOLD, die: 8 },
    });
    const items = [game.pip.kit.at(-1).id];
    expect(game.roll([1], { test: ATTACK_BOLD, items }).sides[0]).toMatchObject({
      pool: [4, 2, 8],
      items: ['Spark'],
    });
    expect(refusedRoll(game, { items })).toBe('Spark is cast with Attack, Bold.');
  });

  it('are out of play while their part is off', () => {
    const game = new Cellar();
    const character = game.pip.id;
    game.narrate({ type: 'changeSettings', changes: { skills: false, spellcrafting: false } });
    expect(refusedRoll(game, { items: [game.pip.kit[0].id] })).toMatch(/no longer on Pip's sheet/);
    expect(
      game.refusal(PIP, { type: 'saveItem', character, fields: { kind: 'skill', name: 'Cards' } })
        .message,
    ).toMatch(/switched off/);
    expect(game.refusal(PIP, { type: 'craftSpell', character }).message).toMatch(/switched off/);
  });
});

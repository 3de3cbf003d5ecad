import { describe, expect, it } from 'vitest';
import { idsOf } from '../../../kernel/lists.ts';
import { NARRATOR } from '../../../testing/game.ts';
import { harmTaken } from '../character/character.ts';
import { GOON, LEAP, Stair } from '../testing/stair.ts';

const NEXT = { type: 'readAttempt', confirmed: true };
/** Maud kills the goon before it can club Odo. */
function killed() {
  const game = new Stair().round([5, 1], [1, 6], [6, 5]);
  game.rule(NEXT);
  return game;
}

describe('a correction does what it says, and no more', () => {
  it('keeps a target that the narrator changed', () => {
    const game = new Stair().round([5, 1], [1, 6], [6, 5]);
    game.rule({ ...NEXT, target: game.id('Odo') });
    game.narrate({ type: 'rereadResult', result: game.list[0].id, harder: false });
    game.rule(NEXT);
    expect([harmTaken(game.sheet('Odo')), harmTaken(game.sheet('Goon'))]).toEqual([1, 0]);
  });

  it('brings back someone whose fall is voided after they were cleared away', () => {
    const game = killed();
    game.narrate({ type: 'removeCharacters', characters: [game.id('Goon')] });
    game.narrate({ type: 'voidResult', result: game.list[0].id });
    expect(game.sheet('Goon')).toMatchObject({ fate: null, scratched: { action: [] } });
    expect(game.promptFor(NARRATOR).attempt).toBe(game.list[1].id);
    expect(game.state.secrets.narrator.tables[game.id('Goon')]).toMatchObject(GOON.rows);
  });

  it('reaches the first of five called attempts', () => {
    const game = new Stair();
    for (let called = 0; called < 5; called++) {
      game.narrate({ type: 'callAttempts', characters: [game.id('Maud')], terms: LEAP });
      game.load(4, 4).answer('s1', { type: 'throwDice' });
    }
    game.narrate({ type: 'rereadResult', result: game.play.ledger[0].id, action: 'consort' });
    expect(game.play.ledger.map(({ outcome }) => outcome)).toEqual([
      'success',
      ...Array(4).fill('failure'),
    ]);
  });

  it('reaches an attempt from a fight that is over, and deals the harm of its new outcome', () => {
    const game = killed();
    const result = game.list[0].id;
    game.narrate({ type: 'endFight' });
    game.narrate({ type: 'rereadResult', result, action: 'exert' });
    expect(game.sheet('Goon')).toMatchObject({ fate: null, scratched: { action: [] } });
    game.narrate({ type: 'rereadResult', result, action: 'finesse' });
    expect([game.sheet('Goon').fate, harmTaken(game.sheet('Goon'))]).toEqual(['dropped', 1]);
  });

  it('puts someone whose fall is voided a round later back in the combat', () => {
    const game = killed();
    const result = game.list[0].id;
    for (const command of [NEXT, { type: 'nextRound' }]) game.rule(command);
    game.narrate({ type: 'voidResult', result });
    expect(game.play.fight.fighters[game.id('Goon')]).toEqual({ from: 3 });
  });

  it('does not heal a removed target by reading an attempt as a lesser success', () => {
    const game = new Stair().round([5, 5], [1, 6], [1, 6]);
    const result = game.list[0].id;
    game.rule({ ...NEXT, target: game.id('Odo') });
    game.narrate({ type: 'endFight' });
    game.narrate({ type: 'removeCharacters', characters: [game.id('Odo')] });
    expect(game.refused({ type: 'rereadResult', result, action: 'exert' })).toMatch(
      /Restore Odo first/,
    );
  });

  it('asks again for the real dice of harm that is put back', () => {
    const game = new Stair();
    game.narrate({ type: 'setRealDice', on: true });
    game.narrate({ type: 'giveHarm', character: game.id('Maud'), wounds: 2 });
    game.answer('s1', { type: 'enterFaces', faces: [3] });
    const result = game.play.ledger[0].id;
    for (const type of ['voidResult', 'rereadResult']) game.narrate({ type, result });
    game.answer('s1', { type: 'enterFaces', faces: [4] });
    for (const type of ['voidResult', 'rereadResult']) game.narrate({ type, result });
    expect([game.sheet('Maud').scratched.action, game.prompts]).toEqual([[3, 4], []]);
  });

  it('leaves a face that was healed and then scratched again', () => {
    const game = new Stair();
    const wound = () =>
      game.load(4).narrate({ type: 'giveHarm', character: game.id('Maud'), wounds: 1 });
    wound();
    game.scratch('Maud', []);
    wound();
    game.narrate({ type: 'voidResult', result: game.play.ledger[0].id });
    expect(game.sheet('Maud').scratched.action).toEqual([4]);
  });

  it('does not kill again with a blow that is put back once an earlier one has gone', () => {
    const game = new Stair().scratch('Odo', [3, 4]);
    for (const face of [5, 6])
      game
        .load(face)
        .narrate({ type: 'giveHarm', character: game.id('Odo'), wounds: 1, confirmed: true });
    const [first, fatal] = idsOf(game.play.ledger);
    for (const result of [fatal, first]) game.narrate({ type: 'voidResult', result });
    game.narrate({ type: 'rereadResult', result: fatal });
    expect(game.sheet('Odo')).toMatchObject({ fate: null, scratched: { action: [3, 4, 6] } });
  });
});

it('gives someone their attempt after all when only the harm that felled them is voided', () => {
  const game = killed();
  game.rule(NEXT);
  game.narrate({ type: 'voidResult', result: game.play.ledger.at(-1).id });
  expect(game.list.find(({ who }) => who.name === 'Goon').reading).toBeNull();
});

describe('G8 a mistyped face of harm', () => {
  function entered(scratched, wounds, ...faces) {
    const game = new Stair().scratch('Odo', scratched);
    game.narrate({ type: 'setRealDice', on: true });
    game.narrate({ type: 'giveHarm', character: game.id('Odo'), wounds, confirmed: true });
    for (const face of faces) game.answer('s2', { type: 'enterFaces', faces: [face] });
    return game;
  }
  function corrected(game, ...faces) {
    game.narrate({ type: 'correctFaces', result: game.play.ledger.at(-1).id, index: 0, faces });
    const { scratched, fate } = game.sheet('Odo');
    return {
      wounds: scratched.action,
      fate,
      toRoll: game.state.rolls[0]?.purpose.owed.length ?? 0,
    };
  }

  it('is put right, as often as it takes', () => {
    const game = entered([], 2, 3, 4);
    expect(corrected(game, 3, 5)).toEqual({ wounds: [3, 5], fate: null, toRoll: 0 });
    expect(corrected(game, 1, 5)).toEqual({ wounds: [1, 5], fate: null, toRoll: 0 });
  });

  it('brings back someone whom it killed, to roll the rest', () => {
    expect(corrected(entered([3, 4, 5], 2, 6), 1)).toEqual({
      wounds: [3, 4, 5, 1],
      fate: null,
      toRoll: 1,
    });
  });

  it('kills if the real face does', () => {
    expect(corrected(entered([3, 4, 5], 2, 1), 6)).toEqual({
      wounds: [3, 4, 5, 6],
      fate: 'dead',
      toRoll: 0,
    });
  });

  it('T7 is rolled again if the real face was already scratched', () => {
    expect(corrected(entered([3], 1, 4), 3)).toEqual({ wounds: [3], fate: null, toRoll: 1 });
  });

  it('leaves healed what was healed', () => {
    expect(corrected(entered([], 2, 3, 4).scratch('Odo', [4]), 3, 5)).toEqual({
      wounds: [5],
      fate: null,
      toRoll: 0,
    });
  });
});

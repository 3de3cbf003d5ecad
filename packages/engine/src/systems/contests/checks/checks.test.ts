import { describe, expect, it } from 'vitest';
import { NARRATOR } from '../../../testing/game.ts';
import { Docks } from '../testing/docks.ts';

const latest = (game) => game.play.ledger.at(-1);

describe('without opposition', () => {
  it.each([
    ['atLeast', 3, true],
    ['atLeast', 4, false],
    ['atMost', 3, true],
    ['atMost', 2, false],
  ])('C4 a gate of %s %i against a 3', (bound, limit, success) => {
    const game = new Docks();
    game.narrate({
      type: 'setGate',
      characters: [game.id('Wren')],
      attribute: 'brawn',
      bound,
      limit,
    });
    expect(latest(game).success).toBe(success);
    expect(game.state.draws).toBe(0);
  });

  it.each([
    ['easy', 6],
    ['normal', 8],
    ['hard', 10],
  ])('C5 a %s check waits for the player and rolls a d%i', (difficulty, sides) => {
    const game = new Docks();
    game.narrate({
      type: 'callCheck',
      characters: ['Wren', 'Bram'].map(game.id),
      attribute: 'agility',
      difficulty,
    });
    expect(game.promptFor('s1')).toMatchObject({
      kind: 'roll',
      dice: [sides],
      chance: expect.closeTo(3 / sides),
    });
    game.load(3).answer('s1', { type: 'throwDice' });
    game.load(4).answer('s2', { type: 'throwDice' });
    expect(game.play.ledger.map(({ success }) => success)).toEqual([true, false]);
  });

  it('G3 reads the same die under another attribute, and voids in the open', () => {
    const game = new Docks();
    game.edit('Wren', { attributes: { charm: 6 } });
    game.load(5).send('s1', {
      type: 'makeCheck',
      character: game.id('Wren'),
      attribute: 'brawn',
      difficulty: 'normal',
    });
    game.narrate({ type: 'rereadResult', result: latest(game).id, attribute: 'charm' });
    expect(latest(game)).toMatchObject({ face: 5, success: true });
    game.narrate({ type: 'voidResult', result: latest(game).id });
    expect(latest(game)).toMatchObject({ face: 5, void: true });
    expect(game.state.draws).toBe(1);
  });
});

describe('C6 a simple contest', () => {
  it.each([
    ['Orla', 'Wren', 4, 3, 'Orla'],
    ['Orla', 'Wren', 3, 3, 'Wren'],
    ['Orla', 'Gull', 3, 3, 'Gull'],
    ['Gull', 'Wren', 3, 3, 'Wren'],
    ['Orla', 'Krell', 3, 3, 'Orla'],
    ['Bram', 'Wren', 3, 3, 'Bram'],
  ])(
    '%s against %s, rolling %i and %i, goes to %s (Gull is an ally)',
    (actor, contester, first, second, winner) => {
      const game = new Docks();
      game.edit('Gull', { role: 'ally' });
      const side = (name) => ({ character: game.id(name), attribute: 'brawn' });
      const byPlayer = (name) => game.seat(name) !== NARRATOR;
      game.load(...(byPlayer(contester) && !byPlayer(actor) ? [second, first] : [first, second]));
      game.narrate({ type: 'callSimpleContest', actor: side(actor), contester: side(contester) });
      while (game.prompts.length) game.answer(game.prompts[0].seat, { type: 'throwDice' });
      expect(latest(game)[latest(game).winner].who.name).toBe(winner);
    },
  );
});

// Changes that the narrator makes while dice are out, or after they were read.
import { describe, expect, it } from 'vitest';
import { SeededRandom } from '../../../dice/seeded-random.ts';
import { decide, promptsOf } from '../../../kernel/index.ts';
import { NARRATOR } from '../../../testing/game.ts';
import { randomMove } from '../../../testing/random-moves.ts';
import { contests } from '../system.ts';
import { Docks } from '../testing/docks.ts';
import { randomPlayer } from '../testing/random-player.ts';

/** Orla's maul, with Brawn 1 and a 4, against Bram's block, with Brawn 5 and a 1. */
function maulAndBlock() {
  const game = new Docks().begin();
  game.edit('Orla', { attributes: { brawn: 1 } });
  game.edit('Bram', { attributes: { brawn: 5 } });
  return game.act('Orla', 'maul', 'Bram').interrupt('Bram', 'block').load(4, 1).letItHappen();
}
const rule = (game, chain, ruling) => game.narrate({ type: 'amendLink', chain, link: 0, ruling });

describe('C7 while the dice are out', () => {
  it('an edited attribute discards the seals, and counts with the same dice', () => {
    const game = maulAndBlock().bid('Bram', 3);
    game.edit('Orla', { attributes: { brawn: 6 } });
    expect(game.story().at(-1)).toMatch(/same dice .* discarded unseen/);
    expect(game.waiting).toEqual(['Orla: bid', 'Bram: bid']);
    expect(game.bid('Orla', 0).bid('Bram', 0).story()).toContain('Orla beats Bram, 10 to 6.');
  });

  it('undoing that edit brings back the old attribute, and no seal', () => {
    const game = maulAndBlock().bid('Bram', 3);
    game.edit('Orla', { attributes: { brawn: 6 } });
    game.undo();
    expect(game.bid('Orla', 0).bid('Bram', 0).story()).toContain('Bram beats Orla, 6 to 5.');
  });

  it('a new allegiance decides the draw', () => {
    const game = new Docks().begin().arrowAndDodge().bid('Bram', 0);
    game.edit('Orla', { role: 'player' });
    expect(game.bid('Orla', 0).bid('Bram', 0).story()).toContain(
      'Orla wins the draw with Bram at 6.',
    );
  });

  it('support is offered when given, and withdrawn when taken away', () => {
    const game = maulAndBlock();
    game.edit('Bram', { supported: true });
    expect(game.waiting).toEqual(['Bram: support']);
    game.edit('Bram', { supported: false });
    expect(game.waiting).toEqual(['Orla: bid', 'Bram: bid']);
  });

  it('new pressure discards the seals', () => {
    const game = maulAndBlock().bid('Bram', 3);
    game.narrate({ type: 'changeTerms', kind: 'race' });
    expect(game.waiting).toEqual(['Orla: bid', 'Bram: bid']);
  });

  it('what is no part of the sum leaves a seal alone, and a taunt waits for the next dice', () => {
    const game = maulAndBlock().bid('Bram', 0);
    game.edit('Bram', {
      attributes: { charm: 6 },
      armour: 4,
      conditions: ['soaked'],
      taunted: true,
    });
    game.narrate({
      type: 'saveWeapon',
      weapon: 'w0-maul',
      name: 'Maul',
      attributes: ['charm'],
      die: 12,
      damage: 1,
    });
    game.narrate({ type: 'changeTerms', kind: 'negotiation', pressure: 0 });
    expect(game.bid('Orla', 2).story()).toContain('Orla beats Bram, 7 to 6.');
    expect([game.sheet('Bram').health, game.entrant('Bram').taunted]).toEqual([10, true]);
  });
});

describe.each([
  ['the latest chain', () => {}],
  ['an earlier chain', (game) => game.act('Gull', 'shove', 'Wren')],
])('C15 after an attribute is edited, %s', (_, moveOn) => {
  function settled() {
    const game = maulAndBlock().bid('Orla', 0).bid('Bram', 0);
    const { id } = game.chain;
    moveOn(game);
    game.edit('Orla', { attributes: { brawn: 6 } });
    return [game, id];
  }

  it('is read with the new value if the ruling names that attribute', () => {
    const [game, chain] = settled();
    rule(game, chain, { attribute: 'brawn' });
    expect(game.sheet('Bram').health).toBe(6);
  });

  it('keeps its winner under any other ruling', () => {
    const [game, chain] = settled();
    rule(game, chain, { condition: 'soaked' });
    expect(game.sheet('Bram')).toMatchObject({ health: 12, conditions: [] });
  });

  function checked() {
    const game = new Docks().begin().act('Orla', 'longbow', 'Bram');
    const { id } = game.chain;
    game.narrate({ type: 'setRealDice', on: true });
    game.edit('Orla', { role: 'player' });
    rule(game, id, { check: 'normal' });
    game.letItHappen().answer(NARRATOR, { type: 'enterFaces', faces: [5] });
    moveOn(game);
    game.edit('Orla', { attributes: { wisdom: 5 } });
    return [game, id];
  }

  it("keeps its check's result until the ruling names that attribute", () => {
    const [game, chain] = checked();
    rule(game, chain, { damage: 2 });
    expect(game.sheet('Bram').health).toBe(12);
    rule(game, chain, { attribute: 'wisdom' });
    expect(game.sheet('Bram').health).toBe(10);
  });

  it('G8 has a mistyped face in its check put right against the value of the time', () => {
    const [game, result] = checked();
    const healthWith = (face) => {
      game.narrate({ type: 'correctFaces', result, index: 0, faces: [face] });
      return game.sheet('Bram').health;
    };
    expect([4, 3, 8].map(healthWith)).toEqual([12, 8, 12]);
  });
});

describe('C5 a check that is waiting', () => {
  function called() {
    const game = new Docks();
    game.narrate({
      type: 'callCheck',
      characters: [game.id('Wren')],
      attribute: 'brawn',
      difficulty: 'normal',
    });
    return game;
  }

  it('shows and uses the attribute as edited', () => {
    const game = called();
    game.edit('Wren', { attributes: { brawn: 6 } });
    expect(game.promptFor('s1').chance).toBe(0.75);
    game.load(6).answer('s1', { type: 'throwDice' });
    expect(game.story().at(-1)).toBe('Wren succeeds.');
  });

  it('C3 is dropped when its character goes down', () => {
    const game = called();
    game.edit('Wren', { health: 0 });
    expect(game.prompts).toEqual([]);
  });
});

describe('C15 a ruling on the latest chain', () => {
  const shot = (terms) =>
    new Docks().begin(undefined, terms).act('Orla', 'longbow', 'Bram').letItHappen();

  it('gives no new turn to someone who has passed since', () => {
    const game = shot().reply('Gull', { type: 'passTurn' });
    rule(game, game.chain.id, { target: game.id('Ilse') });
    expect(game.waiting).toEqual(['Bram: turn']);
  });

  it('keeps the order that the narrator has set since', () => {
    const game = shot();
    game.narrate({ type: 'setPlace', character: game.id('Wren'), rank: 6, hasAction: true });
    rule(game, game.chain.id, { target: game.id('Ilse') });
    expect(game.waiting).toEqual(['Wren: turn']);
  });

  it.each([{ condition: 'pinned' }, { damage: 5 }, { attribute: 'charm' }])(
    'does not reopen a contest that has been won and slept on, for %j',
    (ruling) => {
      const game = new Docks().begin(['Orla', 'Bram']);
      game.edit('Bram', { health: 1 });
      game.act('Orla', 'longbow', 'Bram').letItHappen().narrate({ type: 'rest' });
      rule(game, game.chain.id, ruling);
      expect(game.contest.outcome).toEqual({ winner: 'p2', by: 'rout' });
    },
  );

  it('takes back no pass of the next round, unless it changes the outcome', () => {
    const game = new Docks().begin(['Bram', 'Orla']).reply('Bram', { type: 'passTurn' });
    game.load(1, 6).act('Orla', 'longbow', 'Bram').reply('Bram', { type: 'passTurn' });
    rule(game, game.chain.id, { damage: 6 });
    expect([game.sheet('Bram').health, ...game.waiting]).toEqual([6, 'Orla: turn']);
  });

  it('that adds a condition changes nothing else, wherever random play has got to', () => {
    const gist = (state) => {
      const { fighters, round, order, ready, parties, outcome } = state.play.fight;
      const health = Object.values(state.play.characters).map(({ health }) => health);
      return [health, fighters, round, order, ready, parties, outcome, promptsOf(contests, state)];
    };
    const [game, dice] = [new Docks(), new SeededRandom(4)];
    let tried = 0;
    for (let step = 0; step < 1500; step++) {
      game.attempt(...randomMove(contests, randomPlayer, game.state, dice)[0]);
      const chain = game.play.fight?.chain;
      if (!chain?.resolved) continue;
      const command = { type: 'amendLink', chain: chain.id, link: 0, ruling: { condition: 'wet' } };
      const ruled = decide(contests, game.state, command, { actor: NARRATOR, now: 0, dice });
      if (ruled.ok && ++tried) expect(gist(ruled.state), `step ${step}`).toEqual(gist(game.state));
    }
    expect(tried).toBeGreaterThan(100);
  }, 60_000);

  it('keeps the pressure that it was played under', () => {
    const game = shot({ kind: 'heist' });
    game.narrate({ type: 'changeTerms', kind: 'fight' });
    rule(game, game.chain.id, { target: game.id('Ilse') });
    expect([game.entrant('Bram').energy, game.entrant('Ilse').energy]).toEqual([12, 9]);
  });
});

it.each([
  [{ type: 'changeTerms', kind: 'fight', title: 'Ambush' }, { title: '' }],
  [
    {
      type: 'saveWeapon',
      weapon: 'w0-maul',
      name: 'Maul',
      attributes: ['brawn'],
      die: 4,
      damage: 9,
    },
    { damage: 6 },
  ],
])('refuses %j from a form that has not seen the latest value', (command, seen) => {
  const game = new Docks().begin();
  game.narrate({ ...command, seen });
  expect(game.refusal(NARRATOR, { ...command, seen }).code).toBe('expired');
});

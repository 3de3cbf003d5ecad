import { describe, expect, it } from 'vitest';
import { NARRATOR } from '../../../testing/game.ts';
import { Docks } from '../testing/docks.ts';

const amend = (game, link, ruling) =>
  game.narrate({ type: 'amendLink', chain: game.chain.id, link, ruling });
const voidChain = (game) => game.narrate({ type: 'voidResult', result: game.chain.id });
const LINKS = [
  ['Bram', 'dodge'],
  ['Krell', 'shove'],
  ['Wren', 'shove'],
];

function chainOf(depth) {
  const game = new Docks().begin().act('Orla', 'longbow', 'Bram');
  for (const [name, move] of LINKS.slice(0, depth - 1)) game.interrupt(name, move);
  return game;
}

/** Has the narrator move every prompt on. Returns whether that reached the next round. */
function reachesNextRound(game) {
  for (let taps = 0; taps < 40 && game.contest.round === 1; taps++) {
    game.narrate({ type: 'moveOn', prompt: game.prompts.find(({ optional }) => !optional).id });
  }
  return game.contest.round === 2;
}

describe('G2 undo', () => {
  it('walks a four-link chain back to the turn, with a way forward from every depth', () => {
    const steps = chainOf(4).state.undoable.length;
    expect(steps).toBeGreaterThan(7);
    for (let undos = 1; undos <= steps; undos++) {
      const game = chainOf(4);
      for (let undone = 0; undone < undos; undone++) game.undo();
      if (undos === steps) expect(game.waiting).toEqual(['Orla: turn']);
      expect(reachesNextRound(game)).toBe(true);
    }
  });

  it('stops at a roll and at a reveal', () => {
    const game = new Docks().begin().arrowAndDodge();
    expect(game.refusal(NARRATOR, { type: 'undo', step: game.state.seq }).message).toMatch(
      /stops at the last roll or reveal/,
    );
    expect(game.bid('Orla', 0).state.undoable).toHaveLength(1);
    expect(game.bid('Bram', 0).state.undoable).toEqual([]);
  });

  it('leaves chat alone, and gives the prompts it brings back new ids', () => {
    const game = new Docks().begin();
    const turn = game.promptOf('Orla').id;
    game.act('Orla', 'longbow', 'Bram').send('s1', { type: 'say', text: 'Wait!' });
    game.undo();
    expect(game.waiting).toEqual(['Orla: turn']);
    expect(game.refusal(NARRATOR, { type: 'passTurn', prompt: turn }).code).toBe('expired');
    expect(game.story()).toContain('Wait!');
  });

  it('takes back one answer to a window and keeps the others', () => {
    const game = chainOf(1).claim('Bram').pass('Ilse');
    game.undo();
    expect(game.pass('Ilse').pass('Wren').waiting).toEqual(['Bram: claim']);
  });
});

describe('G1 removing someone in mid-chain', () => {
  const stages = {
    'an open window': () => chainOf(3),
    'a claim': () => chainOf(3).claim('Wren'),
    'a half-sealed bid': () => chainOf(4).letItHappen().bid('Wren', 2),
  };
  for (const [stage, reach] of Object.entries(stages)) {
    it.each(['Orla', 'Bram', 'Krell', 'Wren'])(
      `goes forward without %s during ${stage}`,
      (name) => {
        const game = reach();
        game.narrate({ type: 'removeCharacters', characters: [game.id(name)] });
        expect(reachesNextRound(game)).toBe(true);
      },
    );
  }

  it("passes a removed seat's bid to the narrator", () => {
    const game = new Docks().begin().arrowAndDodge();
    game.narrate({ type: 'removeSeat', seat: 's2' });
    expect(game.promptOf('Bram').seat).toBe(NARRATOR);
  });
});

describe('G3 corrections', () => {
  it('void a chain: refund the bids and actions, reverse the damage, keep later edits', () => {
    const game = new Docks().begin().arrowAndDodge(6, 1).bid('Orla', 3).bid('Bram', 2);
    game.edit('Bram', { health: 7 });
    voidChain(game);
    expect([
      game.sheet('Bram').health,
      game.entrant('Bram').energy,
      game.entrant('Orla').energy,
    ]).toEqual([11, 12, 12]);
    expect(game.waiting).toEqual(['Orla: turn']);
    expect(game.contest.ready).toHaveLength(6);
    expect(game.story()).toContain('Orla beats Bram, 12 to 6.');
  });

  it('reopen a contest that the chain had ended', () => {
    const game = new Docks()
      .begin(['Orla', 'Bram'])
      .act('Orla', 'longbow', 'Bram')
      .interrupt('Bram', 'dodge')
      .bid('Orla', 12)
      .bid('Bram', 0);
    voidChain(game);
    expect(game.contest).toMatchObject({ outcome: null, round: 1 });
    expect(game.waiting).toEqual(['Orla: turn']);
  });

  it("go back past the end of the round without rolling the next one's initiative again", () => {
    const game = new Docks()
      .begin(['Bram', 'Orla'])
      .reply('Bram', { type: 'passTurn' })
      .act('Orla', 'longbow', 'Bram');
    const [{ order }, { draws }] = [game.contest, game.state];
    voidChain(game);
    expect([game.contest.round, game.waiting]).toEqual([1, ['Orla: turn']]);
    game.reply('Orla', { type: 'passTurn' });
    expect([game.contest.order, game.state.draws]).toEqual([order, draws]);
  });

  it('C15 read the same dice and bids under another attribute', () => {
    const game = new Docks().begin();
    game.edit('Bram', { attributes: { brawn: 6 } });
    game.arrowAndDodge(5, 3).bid('Orla', 1).bid('Bram', 1);
    const { draws } = game.state;
    expect(game.sheet('Bram').health).toBe(8);
    amend(game, 1, { attribute: 'brawn' });
    expect(game.fates).toEqual(['foiled', 'succeeded']);
    expect([game.sheet('Bram').health, game.entrant('Bram').energy, game.state.draws]).toEqual([
      12,
      11,
      draws,
    ]);
    expect(game.waiting).toEqual(['Gull: turn']);
  });

  it('ask again for a bid that was sealed under the old attribute', () => {
    const game = new Docks().begin().arrowAndDodge(5, 3).bid('Bram', 4);
    amend(game, 0, { attribute: 'charm' });
    expect(game.waiting).toEqual(['Orla: bid', 'Bram: bid']);
    expect(game.chain.contests).toMatchObject([{ actor: { face: 5, attribute: 'charm' } }]);
  });

  it('C15 attach healing, which stops at the maximum, and a condition', () => {
    const game = new Docks().begin();
    game.edit('Gull', { health: 10 });
    game.act('Orla', 'shove', 'Gull').letItHappen();
    amend(game, 0, { healing: 5, condition: 'blessed' });
    expect(game.sheet('Gull')).toMatchObject({ health: 12, conditions: ['blessed'] });
    voidChain(game);
    expect(game.sheet('Gull')).toMatchObject({ health: 10, conditions: [] });
  });

  it.each([
    [3, 8],
    [4, 12],
  ])('C12 call for a check straight after: a %i leaves Bram at %i', (face, health) => {
    const game = chainOf(1).letItHappen().load(face);
    amend(game, 0, { check: 'hard' });
    expect(game.sheet('Bram').health).toBe(health);
  });
});

describe('G3 C8 a new target', () => {
  it.each([
    ['Krell', 'Wren', 12],
    ['Wren', 'Krell', 9],
  ])('decides whether pressure is paid, from %s to %s', (first, second, energy) => {
    const game = new Docks().begin(['Bram', 'Krell', 'Wren'], { pressure: 3 });
    game.act('Bram', 'shove', first).letItHappen();
    amend(game, 0, { target: game.id(second) });
    expect([first, second].map((name) => game.entrant(name).energy)).toEqual([12, energy]);
  });
});

describe('G3 G8 a correction while real dice are coming in', () => {
  const enter = (game, name, face) => game.reply(name, { type: 'enterFaces', faces: [face] });
  function withRealDice() {
    const game = new Docks().begin(['Krell', 'Bram', 'Wren']);
    game.narrate({ type: 'setRealDice', on: true });
    return game;
  }

  it('keeps the initiative that has been thrown', () => {
    const game = withRealDice()
      .reply('Krell', { type: 'passTurn' })
      .reply('Bram', { type: 'passTurn' });
    enter(game.act('Wren', 'maul', 'Krell'), 'Bram', 1);
    amend(game, 0, { damage: 2 });
    expect(game.waiting).toEqual(['Wren: roll']);
    expect(enter(game, 'Wren', 6).contest.order).toContainEqual({
      character: game.id('Bram'),
      entered: true,
      face: 1,
      total: 4,
    });
  });

  it('keeps a die thrown for a later contest when a settled link is corrected', () => {
    const game = new Docks().begin(['Wren', 'Bram', 'Ilse', 'Krell']);
    game.act('Wren', 'maul', 'Krell').interrupt('Bram', 'block').interrupt('Krell', 'shove');
    game.letItHappen().narrate({ type: 'setRealDice', on: true });
    enter(game.bid('Bram', 9).bid('Krell', 0), 'Wren', 2);
    for (const damage of [1, 2]) {
      amend(game, 2, { damage });
      expect(game.waiting).toEqual(['Bram: roll']);
    }
    expect(enter(game, 'Bram', 6).chain.contests[1]).toMatchObject({
      actor: { face: 2, entered: true },
      contester: { face: 6 },
    });
  });

  it('keeps a contest die when the attribute changes', () => {
    const game = withRealDice().reply('Krell', { type: 'passTurn' });
    game.send('s1', { type: 'setAskLevel', level: 'always' });
    enter(game.act('Bram', 'maul', 'Krell').interrupt('Wren', 'block'), 'Bram', 1);
    amend(game, 1, { attribute: 'charm' });
    expect(game.waiting).toEqual(['Wren: roll']);
    expect(enter(game, 'Wren', 6).chain.contests).toMatchObject([
      { actor: { face: 1 }, contester: { attribute: 'charm' } },
    ]);
  });
});

import { describe, expect, it } from 'vitest';
import { Docks } from '../testing/docks.ts';

const ranks = (game) => game.names(game.contest.order.map(({ character }) => character));

function start(game, sides, ...faces) {
  game.load(...faces).narrate({
    type: 'startContest',
    kind: 'fight',
    parties: sides.map((side, index) => ({ name: `Side ${index}`, members: side.map(game.id) })),
  });
  return game;
}

describe('C9 initiative', () => {
  it('ranks the highest total first and has it act last', () => {
    const game = new Docks().begin();
    expect(ranks(game)).toEqual(['Wren', 'Ilse', 'Krell', 'Bram', 'Gull', 'Orla']);
    expect(game.waiting).toEqual(['Orla: turn']);
  });

  it('breaks ties by player character, then ally, then Agility', () => {
    const game = new Docks();
    game.edit('Wren', { attributes: { agility: 1 } });
    game.edit('Krell', { attributes: { agility: 5 } });
    start(
      game,
      [
        ['Orla', 'Krell'],
        ['Gull', 'Wren'],
      ],
      4,
      2,
      4,
      6,
    );
    expect(ranks(game)).toEqual(['Wren', 'Gull', 'Krell', 'Orla']);
    expect(game.state.draws).toBe(1);
  });

  it('leaves a full tie to the lot', () => {
    const order = (...lot) =>
      ranks(start(new Docks(), [['Wren'], ['Orla', 'Krell']], 6, 2, 2, ...lot));
    expect(order(1, 1)).toEqual(['Wren', 'Orla', 'Krell']);
    expect(order(3, 1)).toEqual(['Wren', 'Krell', 'Orla']);
  });
});

describe('C10 one action a round', () => {
  it('gives whoever passed no chance to dodge, and whoever contested no turn', () => {
    const game = new Docks().begin(['Bram', 'Orla', 'Wren', 'Krell']);
    game.reply('Bram', { type: 'passTurn' }).act('Orla', 'longbow', 'Bram');
    expect(game.waiting).toEqual(['Wren: window']);
    game.interrupt('Wren', 'block').letItHappen().bid('Wren', 0).bid('Orla', 0);
    expect(game.waiting).toEqual(['Krell: turn']);
    game.reply('Krell', { type: 'passTurn' });
    expect(game.contest.round).toBe(2);
    expect(game.contest.ready).toHaveLength(4);
  });

  it('C3 has a revived character wait for the next round, with their energy', () => {
    const game = new Docks().begin(['Orla', 'Bram', 'Wren']);
    game.edit('Bram', { health: 0 });
    game.edit('Bram', { health: 4 });
    expect(game.names(game.contest.ready)).toEqual(['Wren', 'Orla']);
    game.reply('Orla', { type: 'passTurn' }).reply('Wren', { type: 'passTurn' });
    expect(game.names(game.contest.ready)).toContain('Bram');
    expect(game.entrant('Bram').energy).toBe(12);
  });
});

describe('G1 someone removed and restored', () => {
  const trio = () => new Docks().begin(['Orla', 'Gull', 'Wren']);
  function awayAndBack(game, name, meanwhile = () => {}) {
    const character = game.id(name);
    game.narrate({ type: 'removeCharacters', characters: [character] });
    meanwhile();
    game.narrate({ type: 'restoreCharacter', character });
  }
  const passTurn = (game, name) => game.reply(name, { type: 'passTurn' });

  it('has the turn that they had', () => {
    const game = trio();
    awayAndBack(game, 'Orla');
    expect(game.waiting).toEqual(['Orla: turn']);
  });

  it('gets no second action', () => {
    const game = passTurn(trio(), 'Orla');
    awayAndBack(game, 'Orla');
    expect(game.names(game.contest.ready)).toEqual(['Wren', 'Gull']);
    awayAndBack(game, 'Gull');
    awayAndBack(passTurn(game, 'Gull'), 'Gull');
    expect(game.names(game.contest.ready)).toEqual(['Wren']);
  });

  it('brings back the actions of a party that fell with them', () => {
    const game = new Docks().begin(['Orla', 'Gull', 'Wren', 'Bram'], {}, [
      ['Wren'],
      ['Orla', 'Gull'],
      ['Bram'],
    ]);
    game.edit('Orla', { energy: 0 });
    awayAndBack(game, 'Gull');
    expect(game.names(game.contest.ready)).toEqual(['Bram', 'Wren', 'Gull', 'Orla']);
  });

  it('takes the worst rank in a round whose initiative they missed', () => {
    const game = passTurn(trio(), 'Orla');
    awayAndBack(game, 'Gull', () => passTurn(game.load(6, 1), 'Wren'));
    expect([game.contest.round, ...game.names(game.contest.ready)]).toEqual([
      2,
      'Wren',
      'Orla',
      'Gull',
    ]);
  });
});

describe('G8 a mistyped die for initiative', () => {
  function entered() {
    const game = new Docks();
    game.narrate({ type: 'setRealDice', on: true });
    game
      .begin(['Orla', 'Gull', 'Wren'])
      .load(2, 4)
      .answer('s1', { type: 'enterFaces', faces: [1] });
    return game;
  }
  const correction = (game, name, face) => ({
    type: 'correctInitiative',
    character: game.id(name),
    face,
  });

  it('moves its character in the order, in the open', () => {
    const game = entered();
    game.narrate(correction(game, 'Wren', 4));
    expect(game.names(game.contest.ready)).toEqual(['Wren', 'Gull', 'Orla']);
    expect(game.waiting).toEqual(['Orla: turn']);
    expect(game.story('s1')).toContain(
      'The narrator corrects what was entered for Wren: 4, not 1.',
    );
  });

  it("is refused for the server's die, an impossible face and a second tap", () => {
    const game = entered();
    game.narrate(correction(game, 'Wren', 3));
    const messages = [
      ['Orla', 3],
      ['Wren', 7],
      ['Wren', 3],
    ].map(([name, face]) => game.refusal('s0', correction(game, name, face)).message);
    expect(messages.join(' ')).toMatch(/Only faces that were entered.*cannot show 7.*already/);
  });

  it('stays corrected when the chain under way is voided', () => {
    const game = entered().act('Wren', 'shove', 'Orla');
    game.narrate(correction(game, 'Wren', 6));
    game.narrate({ type: 'voidResult', result: game.chain.id });
    expect(game.names(game.contest.ready)).toEqual(['Wren', 'Gull', 'Orla']);
  });
});

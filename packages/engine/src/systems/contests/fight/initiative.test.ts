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

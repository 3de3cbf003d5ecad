import { describe, expect, it } from 'vitest';
import { Docks } from '../testing/docks.ts';

const duel = (terms = {}) => new Docks().begin(['Orla', 'Bram'], terms);
const THREE_SIDES = [['Wren', 'Bram'], ['Orla'], ['Krell']];

describe('C8 defeat', () => {
  it('waits for the chain, so an all-in blow still lands', () => {
    const game = duel({ stakes: 'The cargo' })
      .act('Orla', 'longbow', 'Bram')
      .interrupt('Bram', 'dodge')
      .bid('Orla', 12)
      .bid('Bram', 0);
    expect(game.sheet('Bram').health).toBe(8);
    expect(game.contest).toMatchObject({
      outcome: { winner: 'p1', by: 'rout' },
      stakes: 'The cargo',
    });
    expect(game.story()).toContain('Crew routed Smugglers.');
    expect(game.prompts).toEqual([]);
  });

  it('goes to whoever won the last simple contest when nobody is left standing', () => {
    const game = duel()
      .act('Orla', 'longbow', 'Bram')
      .load(6, 1)
      .interrupt('Bram', 'dodge')
      .bid('Orla', 12)
      .bid('Bram', 12);
    expect(game.contest.outcome.winner).toBe('p2');
  });

  it('counts someone who is down as having no energy', () => {
    const game = duel();
    game.edit('Bram', { health: 4 });
    expect(game.act('Orla', 'longbow', 'Bram').letItHappen().contest.outcome.winner).toBe('p2');
  });

  it('lets the other parties play on, and a spent character act while a teammate has energy', () => {
    const game = new Docks().begin(['Orla', 'Bram', 'Krell', 'Wren'], {}, THREE_SIDES);
    game.edit('Orla', { energy: 0 });
    game.edit('Bram', { energy: 0 });
    expect(game.contest.parties.map(({ out }) => out)).toEqual([undefined, 'routed', undefined]);
    expect(game.story()).toContain('Smugglers lost.');
    expect(game.waiting).toEqual(['Bram: turn']);
  });

  it("follows a concession, which only a party's own side can make", () => {
    const game = duel();
    expect(game.refusal('s2', { type: 'concede', party: 'p2' }).code).toBe('forbidden');
    game.send('s2', { type: 'concede', party: 'p1' });
    expect(game.contest.outcome).toEqual({ winner: 'p2', by: 'concession' });
    expect(game.story()).toContain('Bram concedes for Crew.');
  });

  it('C18 is being discovered, for infiltrators', () => {
    const game = duel({ kind: 'stealth' });
    game.edit('Bram', { energy: 0 });
    expect(game.story()).toContain('The alarm rings. Smugglers discovered Crew.');
  });
});

describe('C8 coming and going', () => {
  it('brings latecomers in at the next round, and the withdrawn back with the energy they left with', () => {
    const game = new Docks().begin(['Bram', 'Orla', 'Wren']);
    game.edit('Bram', { energy: 5 });
    game.act('Bram', 'withdraw').letItHappen();
    expect(game.entrant('Bram').withdrawn).toBe(true);
    for (const name of ['Bram', 'Ilse'])
      game.send(game.seat(name), { type: 'joinFight', character: game.id(name), party: 'p1' });
    expect(game.names(game.contest.ready)).toEqual(['Wren', 'Orla']);
    game.reply('Orla', { type: 'passTurn' }).reply('Wren', { type: 'passTurn' });
    expect(game.contest.ready).toHaveLength(4);
    expect([game.entrant('Bram').energy, game.entrant('Ilse').energy]).toEqual([5, 12]);
  });

  it('keeps energy when a heist turns into a fight', () => {
    const game = duel({ kind: 'heist' }).act('Orla', 'search', 'Bram').letItHappen();
    game.narrate({ type: 'changeTerms', kind: 'fight' });
    expect([game.contest.pressure, game.entrant('Bram').energy]).toEqual([0, 9]);
  });
});

describe('C8 pressure', () => {
  it.each([
    ['fight', 0],
    ['negotiation', 3],
    ['race', 3],
    ['heist', 3],
    ['stealth', 3],
  ])('in a %s is %i', (kind, pressure) => {
    expect(duel({ kind }).contest.pressure).toBe(pressure);
  });

  it('costs the loser of a simple contest once, on top of the bid', () => {
    const game = new Docks()
      .begin(undefined, { pressure: 3 })
      .arrowAndDodge(6, 1)
      .bid('Orla', 0)
      .bid('Bram', 2);
    expect([game.entrant('Orla').energy, game.entrant('Bram').energy]).toEqual([12, 7]);
  });

  it('falls on the teammate with the most when the target has none', () => {
    const game = new Docks().begin(undefined, { pressure: 3 });
    game.edit('Bram', { energy: 0 });
    game.edit('Wren', { energy: 4 });
    game.act('Orla', 'outrun', 'Bram').letItHappen();
    expect([game.entrant('Wren').energy, game.entrant('Ilse').energy]).toEqual([4, 9]);
  });
});

describe('C8 coming back', () => {
  function withdrawnAndBack(game) {
    game.act('Bram', 'withdraw').letItHappen();
    game.send('s2', { type: 'joinFight', character: game.id('Bram'), party: 'p1' });
    return game;
  }

  it('G3 voiding the withdrawal gives the turn back', () => {
    const game = withdrawnAndBack(new Docks().begin(['Bram', 'Krell', 'Wren']));
    game.narrate({ type: 'voidResult', result: game.chain.id });
    expect(game.waiting).toEqual(['Bram: turn']);
  });

  it('C16 sheds neither a taunt nor support', () => {
    const game = new Docks().begin(['Bram', 'Krell', 'Wren']);
    game.edit('Bram', { taunted: true, supported: true });
    expect(withdrawnAndBack(game).entrant('Bram')).toMatchObject({
      taunted: true,
      supported: true,
    });
  });
});

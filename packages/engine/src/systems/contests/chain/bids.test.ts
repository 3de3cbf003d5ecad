import { describe, expect, it } from 'vitest';
import { NARRATOR } from '../../../testing/game.ts';
import { bidBeats } from '../checks/outcomes.ts';
import { Docks } from '../testing/docks.ts';

const bidding = (orla = 3, bram = 3) => new Docks().begin().arrowAndDodge(orla, bram);

describe('C7 bids', () => {
  it('add to die and attribute, are spent win or lose, and a player wins the draw', () => {
    const game = bidding(5, 3).bid('Orla', 2).bid('Bram', 4);
    expect(game.story()).toContain('Bram wins the draw with Orla at 10.');
    expect([game.entrant('Orla').energy, game.entrant('Bram').energy]).toEqual([10, 8]);
    expect(game.sheet('Bram').health).toBe(12);
  });

  it('say what they beat', () => {
    const [contest] = bidding(5, 3).chain.contests;
    expect([0, 2, 4].map((bid) => bidBeats(contest, 'contester', bid))).toEqual([-2, 0, 2]);
    expect(bidBeats(contest, 'actor', 0)).toBe(1);
  });

  it.each([13, -1, 1.5, '3', null])('refuse %s and change nothing', (amount) => {
    const game = bidding();
    const before = game.state;
    expect(
      game.refusal('s2', { type: 'sealBid', prompt: game.promptOf('Bram').id, amount }).message,
    ).toMatch(/bid/);
    expect(game.state).toBe(before);
  });

  it('cannot be changed, or made for someone else', () => {
    const game = bidding();
    const bid = { type: 'sealBid', prompt: game.promptOf('Bram').id, amount: 1 };
    expect(game.refusal('s1', bid).message).toBe('That decision belongs to Bram.');
    game.send('s2', bid);
    expect(game.refusal('s2', bid).code).toBe('expired');
    expect(game.refusal(NARRATOR, bid).code).toBe('expired');
  });

  it('are 0 without asking for a side with no energy', () => {
    const game = new Docks().begin();
    game.edit('Bram', { energy: 0 });
    expect(game.arrowAndDodge().waiting).toEqual(['Orla: bid']);
  });

  it.each([
    ['a change of energy', (game) => game.edit('Orla', { energy: 5 })],
    ['an undo of something else', (game) => [game.edit('Gull', { health: 3 }), game.undo()]],
  ])('are discarded unseen by %s, and asked again with the same dice', (_, disturb) => {
    const game = bidding(5, 2).bid('Bram', 9);
    const { draws } = game.state;
    disturb(game);
    expect(game.waiting).toEqual(['Orla: bid', 'Bram: bid']);
    game.bid('Orla', 0).bid('Bram', 1);
    expect(game.chain.contests[0]).toMatchObject({
      actor: { face: 5 },
      contester: { face: 2, bid: 1 },
    });
    expect(game.state.draws).toBe(draws);
  });

  it('G4 show nobody a difference between 0 and 12, even a seat that is handed back', () => {
    const [low, high] = [0, 12].map((amount) => {
      const game = bidding().bid('Bram', amount);
      game.send(null, { type: 'takeSeat', seat: 's9', name: 'Bram', claims: 's2' });
      game.narrate({ type: 'answerSeatClaim', seat: 's9', accept: true });
      return [NARRATOR, 's1', 's2', 's9'].map((seat) => game.seenBy(seat));
    });
    expect(low).toEqual(high);
  });
});

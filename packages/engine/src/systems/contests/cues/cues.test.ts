import { describe, expect, it } from 'vitest';
import { NARRATOR } from '../../../testing/game.ts';
import { Docks } from '../testing/docks.ts';

const LONGBOW = { kind: 'attack', weapon: 'w0-longbow' };
const order = (game, also, fields = {}) => ({
  type: 'act',
  move: LONGBOW,
  target: game.id('Bram'),
  also: also.map(game.id),
  ...fields,
});

/** Orla shoots at Bram, and Gull and Krell are to do the same. Bram's turn comes between theirs. */
function volley(game = new Docks(), fields = {}) {
  game.begin(['Orla', 'Gull', 'Bram', 'Krell', 'Wren']);
  return game.reply('Orla', order(game, ['Gull', 'Krell'], fields));
}

describe('C21 one order for several foes', () => {
  it('has each act on their own turn, with a window of their own', () => {
    const game = volley(new Docks(), { words: 'Looses an arrow' }).letItHappen();
    expect(game.state.clock.length).toBe(2000);
    game.timeUp();
    expect(game.chain.links).toMatchObject([
      { actor: { name: 'Gull' }, target: { name: 'Bram' }, text: 'Looses an arrow' },
    ]);
    expect(game.letItHappen().waiting).toEqual(['Bram: turn']);
    expect(game.state.clock).toBeNull();
    game.reply('Bram', { type: 'passTurn' }).timeUp();
    expect(game.letItHappen().sheet('Bram').health).toBe(0);
  });

  it('is the same to the players as no order, until it is due', () => {
    const alone = new Docks().begin(['Orla', 'Gull', 'Bram', 'Krell', 'Wren']);
    expect(volley().seenBy('s2')).toBe(alone.act('Orla', 'longbow', 'Bram').seenBy('s2'));
  });

  it('asks the narrator again when the target has fallen', () => {
    const game = volley();
    game.edit('Bram', { health: 1 });
    expect(game.letItHappen().waiting).toEqual(['Gull: turn']);
    expect(game.state.clock).toBeNull();
  });

  it('leaves an undone action to the narrator, and keeps the rest', () => {
    const game = volley().letItHappen();
    game.timeUp();
    game.undo();
    expect([game.waiting, game.state.clock]).toEqual([['Gull: turn'], null]);
    game.reply('Gull', { type: 'passTurn' }).reply('Bram', { type: 'passTurn' }).timeUp();
    expect(game.chain.links[0].actor.name).toBe('Krell');
  });

  it('goes with an undo of the action that gave it', () => {
    const game = volley();
    game.undo();
    expect(game.reply('Orla', { type: 'passTurn' }).state.clock).toBeNull();
  });

  it('can be taken back, or replaced by another', () => {
    const game = volley().letItHappen();
    game.reply('Gull', order(game, ['Krell'], { target: game.id('Wren') })).letItHappen();
    game.reply('Bram', { type: 'passTurn' }).timeUp();
    expect(game.chain.links[0]).toMatchObject({
      actor: { name: 'Krell' },
      target: { name: 'Wren' },
    });

    const other = volley().letItHappen();
    other.narrate({ type: 'dropCues' });
    expect([other.waiting, other.state.clock]).toEqual([['Gull: turn'], null]);
  });

  it('lapses with the round, for one who spent their action on interrupting', () => {
    const game = volley().letItHappen();
    game.timeUp();
    game.letItHappen().act('Bram', 'dagger', 'Krell').interrupt('Krell', 'dodge').letItHappen();
    game.bid('Bram', 0).bid('Krell', 0).load(6, 5, 4, 1, 3).reply('Wren', { type: 'passTurn' });
    expect([game.waiting, game.state.clock]).toEqual([['Krell: turn'], null]);
  });

  it('has one who lacks the weapon use their own', () => {
    const game = new Docks();
    game.edit('Gull', { weapons: ['w0-dagger'] });
    volley(game).letItHappen().timeUp();
    expect(game.chain.links[0].weapon).toBe('Dagger');
  });

  it("is the narrator's, for their own characters who have an action", () => {
    const game = new Docks().begin(['Orla', 'Gull', 'Wren', 'Ilse', 'Bram']);
    const refusal = (seat, also) =>
      game.refusal(seat, { ...order(game, also), prompt: game.promptFor(seat).id }).message;
    expect(refusal(NARRATOR, ['Wren'])).toBe('Wren is not yours to move.');
    game.reply('Orla', { type: 'passTurn' });
    expect(refusal(NARRATOR, ['Orla'])).toBe('Orla has no turn to come in this round.');
    game.reply('Gull', { type: 'passTurn' });
    expect(refusal('s1', ['Ilse'])).toBe('Only the narrator moves characters together.');
  });
});

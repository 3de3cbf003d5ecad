import { describe, expect, it } from 'vitest';
import { NARRATOR } from '../../../testing/game.ts';
import { Docks } from '../testing/docks.ts';
import { hasHeardClaim } from './asking.ts';

// Ranks: Wren 1, Ilse 2, Krell 3, Bram 4, Gull 5, Orla 6.
const arrow = (game = new Docks()) => game.begin().act('Orla', 'longbow', 'Bram');
const DODGE = { kind: 'preset', preset: 'dodge' };
const claimWith = (game, name, intent) =>
  game.reply(name, { type: 'answerWindow', claim: game.id(name), ...intent });
const sitOut = (game, name) =>
  game.reply(name, { type: 'answerWindow', claim: null, sitOut: true });

describe('C19 a claim that carries its move', () => {
  it('is announced, in its own words, as soon as it wins', () => {
    const game = claimWith(arrow(), 'Bram', { move: DODGE, words: 'Dives for the barrels' });
    game.pass('Wren').pass('Ilse');
    expect(game.chain.links[1]).toMatchObject({ preset: 'dodge', text: 'Dives for the barrels' });
    expect(game.waiting).toEqual(['the narrator: window']);
  });

  it('shows its move to nobody before that, or ever if it loses', () => {
    const game = claimWith(arrow(), 'Bram', { move: DODGE, words: 'MARKER' });
    const bare = arrow().claim('Bram');
    for (const seat of [NARRATOR, 's1', 's2']) expect(game.seenBy(seat)).toBe(bare.seenBy(seat));
    game.claim('Wren').reply('Wren', { type: 'backOut' }).pass('Ilse').claim('Bram');
    expect(game.waiting).toEqual(['Bram: claim']);
    for (const seat of [NARRATOR, 's1']) expect(game.seenBy(seat)).not.toContain('MARKER');
  });

  it('is refused at once if the move is not allowed, and the window still asks', () => {
    const game = arrow();
    const refusal = (fields) =>
      game.refusal('s2', { type: 'answerWindow', prompt: game.promptOf('Bram').id, ...fields });
    const claim = game.id('Bram');
    expect(refusal({ claim, move: { kind: 'attack', weapon: 'w0-rapier' } }).message).toBe(
      'Bram does not carry that weapon.',
    );
    expect(refusal({ claim: null, move: DODGE }).message).toBe('Say who makes that move.');
    expect(refusal({ claim, words: 'Ducks' }).message).toContain('need a move');
    expect(game.waiting).toContain('Bram: window');
  });

  it('is checked again when it wins, and its owner is asked for another', () => {
    const move = { kind: 'attack', weapon: 'w0-maul' };
    const game = arrow();
    claimWith(game, 'Bram', { move, target: game.id('Gull') });
    game.edit('Gull', { health: 0 });
    expect(game.pass('Wren').pass('Ilse').waiting).toEqual(['Bram: claim']);
  });

  it('goes back with an undo', () => {
    const game = claimWith(arrow(), 'Wren', { move: DODGE });
    game.undo();
    expect(game.claim('Wren').waiting).toEqual(['Wren: claim']);
  });
});

describe('C19 a seat that joins a side in an open window', () => {
  // Ilse's player has nobody in the contest, and Wren and Gull have yet to answer.
  const withoutIlse = () =>
    new Docks().begin(['Orla', 'Bram', 'Krell', 'Gull', 'Wren']).act('Orla', 'longbow', 'Bram');
  const hand = (game, name, seat) =>
    game.narrate({ type: 'handCharacter', character: game.id(name), seat });
  const heardBy = (game, seat) =>
    ['Wren', 'Bram', 'Krell'].filter((name) => hasHeardClaim(game.state, seat, game.id(name)));

  it("is told that side's claims, and no other's", () => {
    const game = withoutIlse().claim('Bram').claim('Krell');
    expect(heardBy(game, 's3')).toEqual([]);
    hand(game, 'Wren', 's3');
    expect(heardBy(game, 's3')).toEqual(['Bram']);
  });

  it('is told when its own character joins late', () => {
    const game = withoutIlse().claim('Bram');
    game.send('s3', { type: 'joinFight', character: game.id('Ilse'), party: 'p1' });
    expect(heardBy(game, 's3')).toEqual(['Bram']);
  });

  it('is told again after an undo', () => {
    const game = withoutIlse().claim('Bram').claim('Krell');
    hand(game, 'Wren', 's3');
    game.undo();
    expect([heardBy(game, 's3'), heardBy(game, NARRATOR)]).toEqual([['Bram'], []]);
  });

  it('shows the narrator nothing of whether there was a claim', () => {
    const games = [withoutIlse().claim('Bram'), withoutIlse().pass('Bram')];
    const [claimed, passed] = games.map((game) => hand(game, 'Wren', 's3'));
    expect(claimed.undo).toBe(passed.undo);
    expect(games[0].seenBy(NARRATOR)).toBe(games[1].seenBy(NARRATOR));
  });
});

describe('C21 a friend', () => {
  const bramFirst = () => new Docks().begin(['Bram', 'Wren', 'Orla']);

  it('is no question by default, but can be stopped while the window is open', () => {
    const game = bramFirst().act('Bram', 'maul', 'Orla');
    expect(game.waiting).toEqual(['the narrator: window']);
    expect(game.claim('Wren').pass('Orla').waiting).toEqual(['Wren: claim']);
  });

  it('is a question when they turn on you, and not when they help', () => {
    expect(bramFirst().act('Bram', 'maul', 'Wren').waiting).toContain('Wren: window');
    expect(bramFirst().act('Bram', 'support', 'Wren').waiting).not.toContain('Wren: window');
  });
});

describe('C21 "Not this round"', () => {
  const wrenOut = () => sitOut(arrow(), 'Wren').pass('Ilse').pass('Bram');

  it('passes, and asks no more, though its owner can still claim', () => {
    const game = wrenOut().act('Gull', 'longbow', 'Ilse');
    expect(game.waiting).toEqual(['Ilse: window', 'Bram: window']);
    expect(game.claim('Wren').waiting).toEqual(['Wren: claim']);
  });

  it('still asks the target', () => {
    expect(wrenOut().act('Gull', 'longbow', 'Wren').waiting).toContain('Wren: window');
  });

  it('can be taken back, even in an open window', () => {
    const game = wrenOut().act('Gull', 'longbow', 'Ilse');
    game.send('s1', { type: 'askMeAgain' });
    expect(game.waiting).toContain('Wren: window');
    expect(game.refusal('s1', { type: 'askMeAgain' }).code).toBe('expired');
  });

  it('goes back with an undo', () => {
    const game = sitOut(arrow(), 'Wren');
    game.undo();
    expect(game.waiting).toContain('Wren: window');
  });

  it('ends with the round', () => {
    const game = wrenOut();
    for (const name of ['Gull', 'Bram', 'Krell', 'Ilse']) game.reply(name, { type: 'passTurn' });
    game.load(6, 3, 5, 1, 4, 2).reply('Wren', { type: 'passTurn' });
    expect(game.act('Orla', 'longbow', 'Bram').waiting).toContain('Wren: window');
  });
});

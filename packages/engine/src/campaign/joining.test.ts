import { describe, expect, it } from 'vitest';
import { LIMITS } from '../kernel/limits.ts';
import { Docks } from '../systems/contests/testing/docks.ts';
import { NARRATOR } from '../testing/game.ts';
import { documentsOf } from './documents.ts';

const reopen = (game) => game.send(null, { type: 'reopenCopy', seat: NARRATOR, name: 'A copy' });

function handBack(game, old, seat) {
  game.send(null, { type: 'takeSeat', seat, name: 'Someone', claims: old });
  game.narrate({ type: 'answerSeatClaim', seat, accept: true });
}

describe('G6 a private handout', () => {
  it('goes with a seat that is handed back, twice over, and can still be taken back from everyone', () => {
    const game = new Docks();
    game.narrate({ type: 'giveHandout', title: 'A key', to: ['s1', 's2'] });
    game.narrate({ type: 'giveHandout', title: 'For Bram', to: ['s2'] });
    game.send('s1', { type: 'addNote', title: 'Mine', text: '' });
    reopen(game);
    handBack(game, 's1', 's8');
    handBack(game, 's8', 's9');

    const held = (seat) => documentsOf(game.state, seat).handouts;
    const key = { title: 'A key', to: { seats: [NARRATOR, 's2', 's9'], names: ['Wren', 'Bram'] } };
    expect(documentsOf(game.state, 's9')).toMatchObject({ notes: [], handouts: [key] });
    for (const seat of [NARRATOR, 's2'])
      expect(held(seat)).toMatchObject([key, { title: 'For Bram' }]);
    expect([held('s1'), held('s8'), held('s3')]).toEqual([[], [], []]);
    expect(game.story().filter((line) => line === 'A key')).toHaveLength(1);

    game.narrate({ type: 'withdrawHandout', handout: held('s9')[0].id });
    expect(held('s9')).toEqual([]);
  });
});

it('G6 someone who is let back in, even at a locked table, gets the characters that nobody else has taken', () => {
  const game = new Docks();
  game.send('s1', { type: 'takeReadyMade', name: 'Pip', readyMade: 'envoy' });
  game.narrate({ type: 'removeSeat', seat: 's1' });
  game.narrate({ type: 'handCharacter', character: game.id('Pip'), seat: 's2' });
  game.narrate({ type: 'setDoor', locked: true });
  game.send(null, { type: 'askToReturn', seat: 's1', name: 'Bram' });
  expect(game.state.campaign.asking).toEqual([{ id: 's1', name: 'Bram', was: 'Wren' }]);
  game.narrate({ type: 'answerReturn', seat: 's1', accept: true });
  const { players, seats } = game.state.campaign;
  expect([players[game.id('Wren')], players[game.id('Pip')]]).toEqual(['s1', 's2']);
  expect(seats.s1).toEqual({ id: 's1', name: 'Bram 2' });
});

describe('in a copy', () => {
  function atAWindow() {
    const game = new Docks().begin(['Orla', 'Wren', 'Bram']);
    game.answer(NARRATOR, { type: 'act', move: { kind: 'preset', preset: 'propose' } });
    expect(game.state.clock.deadline).toBeGreaterThan(game.now);
    game.now += 7 * 24 * 3_600_000;
    reopen(game);
    return game;
  }

  it('a window keeps its whole time until everyone whom it asks is back or removed', () => {
    const game = atAWindow();
    const { length } = game.state.clock;
    const isStopped = () =>
      expect({ left: length, ...game.state.clock }).toMatchObject({ deadline: null, left: length });
    isStopped();
    game.send(null, { type: 'restartClock', key: game.state.clock.key });
    handBack(game, 's1', 's9');
    isStopped();
    expect(game.promptFor('s9').kind).toBe('window');
    game.narrate({ type: 'removeSeat', seat: 's2' });
    expect(game.state.clock.deadline).toBe(game.now + length);
  });

  it('the chair cannot go to a seat that nobody holds', () => {
    expect(atAWindow().refusal(NARRATOR, { type: 'handChair', seat: 's1' }).message).toMatch(
      /Nobody has claimed/,
    );
  });
});

it.each([
  ['addNote', LIMITS.note, 'your notes'],
  ['giveHandout', LIMITS.note, 'handouts'],
  ['addEntry', LIMITS.passage, 'the journal'],
])('%s stops at the letters that a list holds', (type, length, what) => {
  const game = new Docks();
  const command = { type, title: 'Long', text: 'x'.repeat(length) };
  for (let count = 1; count * length <= LIMITS.lettersPerList; count++) game.narrate(command);
  expect(game.refusal(NARRATOR, command).message).toContain(`2 million letters in ${what}`);
});

it('someone who asks for their seat is marked as returning, and is numbered only if seated as new', () => {
  const game = new Docks();
  game.send(null, { type: 'takeSeat', seat: 's9', name: 'Wren', claims: 's1' });
  expect(game.state.campaign.seats.s9.name).toBe('Wren (returning)');
  game.narrate({ type: 'answerSeatClaim', seat: 's9', accept: false });
  expect(game.state.campaign.seats.s9).toEqual({ id: 's9', name: 'Wren 2' });
});

it('a narrator who gets the chair back is no longer the former one', () => {
  const game = new Docks();
  game.narrate({ type: 'handChair', seat: 's1' });
  expect(game.state.campaign.seats[NARRATOR].name).toBe('Former narrator');
  game.send('s1', { type: 'handChair', seat: NARRATOR });
  expect(game.state.campaign.seats).toMatchObject({
    [NARRATOR]: { name: 'Narrator' },
    s1: { name: 'Wren' },
  });
});

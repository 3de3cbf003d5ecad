import { AUTOPILOT } from '@riposte/engine';
import { Game, NARRATOR } from '@riposte/engine/testing';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Autopilot } from './autopilot.ts';
import { systemNamed } from './systems.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Two bots in a long fight, at a table whose storage can be made to fail. */
function botsAtTable() {
  const system = systemNamed('contests');
  const game = new Game(system, ['Wren']);
  const bot = {
    attributes: { brawn: 3, agility: 3, wisdom: 3, charm: 3 },
    pilot: { temperament: 'cunning' },
  };
  game.send(NARRATOR, {
    type: 'bringInSheets',
    sheets: [
      { name: 'Bram', kind: 'ally', ...bot },
      { name: 'Orla', ...bot },
    ],
  });
  game.send(NARRATOR, system.fights.opening(Object.values(game.play.characters), game.play));
  const table = {
    system,
    isAttended: true,
    present: [NARRATOR],
    isStoring: true,
    get state() {
      return game.state;
    },
    submitOnce: vi.fn(async (command, actor) => table.isStoring && game.attempt(actor, command)),
  };
  const autopilot = new Autopilot(table, expect.unreachable);
  autopilot.follow();
  const movesIn = async (ms) => {
    const before = game.log.length;
    await vi.advanceTimersByTimeAsync(ms);
    return game.log.length - before;
  };
  return { game, table, autopilot, movesIn };
}

describe('C17 the server paces the autopilot', () => {
  it('one move at a time, with time to read the last', async () => {
    const { movesIn } = botsAtTable();
    expect([await movesIn(2000), await movesIn(300)]).toEqual([0, 1]);
    expect(await movesIn(20_000)).toBeGreaterThan(8);
  });

  it('G9 not while the table is paused, even with a move already on its way', async () => {
    const { game, autopilot, movesIn } = botsAtTable();
    const prompt = game.promptFor(AUTOPILOT).id;
    game.send('s1', { type: 'pause' });
    autopilot.follow();
    expect(await movesIn(60_000)).toBe(0);
    expect(game.refusal(AUTOPILOT, { type: 'passTurn', prompt }).message).toBe(
      'The table is paused.',
    );
    game.send(NARRATOR, { type: 'resume' });
    autopilot.follow();
    expect(await movesIn(2300)).toBe(1);
  });

  it('not while nobody is there', async () => {
    const { table, autopilot, movesIn } = botsAtTable();
    table.isAttended = false;
    autopilot.follow();
    expect([await movesIn(60_000), vi.getTimerCount()]).toEqual([0, 0]);
  });

  it('again after a move that could not be stored', async () => {
    const { table, movesIn } = botsAtTable();
    table.isStoring = false;
    expect(await movesIn(2300)).toBe(0);
    table.isStoring = true;
    expect(await movesIn(2300)).toBe(1);
  });

  it('so that a move lands once, however often it is sent', async () => {
    const { game, table, movesIn } = botsAtTable();
    await movesIn(2300);
    const [command, actor] = table.submitOnce.mock.calls[0];
    expect(game.refusal(actor, command).code).toBe('expired');
  });
});

import { describe, expect, it } from 'vitest';
import { systems } from '../systems/registry.ts';
import { fightByPost, standIn, visitsIn } from '../testing/by-post.ts';
import { exampleSheets } from '../testing/examples.ts';
import { deadlineOf } from './deadline.ts';
import { waitedOn } from './waiting.ts';

const HOUR = 3_600_000;

describe.each(systems.filter(({ fights }) => fights))('G11 $id by post', (system) => {
  it('waits for each player at most once a round', () => {
    for (const seed of [1, 2, 3]) {
      const game = fightByPost(system, exampleSheets(system.id), seed);
      const { players, playerRounds } = visitsIn(game);
      expect(players).toBeGreaterThan(0);
      expect(players).toBeLessThanOrEqual(playerRounds);
    }
  });

  it('comes to an end by its deadlines alone, with real dice too', () => {
    const game = fightByPost(system, exampleSheets(system.id));
    game.send('s0', { type: 'setRealDice', on: true });
    for (standIn(game); game.state.clock; standIn(game)) game.now = game.state.clock.deadline;
    const toldOfOrders = JSON.stringify(game.log).includes('"by":"orders"');
    expect(toldOfOrders).toBe(Boolean(system.orders.standing));
    expect(!game.play.fight || system.fights.prevailed(game.play) !== null).toBe(true);
  });
});

it('G11 those who are asked together share one deadline, which nobody’s move puts off', () => {
  const system = systems.find(({ id }) => id === 'twin-dice');
  const game = fightByPost(system, exampleSheets(system.id));
  const deadline = game.now + 24 * HOUR;
  game.now += 20 * HOUR;
  game.answer('s1', { type: 'sitOut' });
  const waiting = waitedOn(system, game.state);
  expect(waiting.length).toBeGreaterThan(1);
  expect(new Set(waiting.map((prompt) => deadlineOf(game.state, prompt)))).toEqual(
    new Set([deadline]),
  );
});

it('G11 players whose turns come back one by one, as their saves are made, share a deadline', () => {
  const system = systems.find(({ id }) => id === 'action-matrix');
  let shared = 0;
  for (const seed of [1, 2, 3]) {
    const game = fightByPost(system, exampleSheets(system.id), seed);
    for (standIn(game); game.state.clock; standIn(game)) {
      const turns = waitedOn(system, game.state).filter(({ kind }) => kind === 'turn');
      for (const turn of turns) expect(deadlineOf(game.state, turn)).toBe(game.now + 24 * HOUR);
      shared += Number(turns.length > 1);
      game.now = game.state.clock.deadline;
    }
  }
  expect(shared).toBeGreaterThan(6);
});

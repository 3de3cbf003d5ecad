import { evolveState, initialState } from '@riposte/engine';
import { systems } from '@riposte/engine/systems';
import { Game } from '@riposte/engine/testing';
import { expect, it } from 'vitest';
import { randomMoves } from '../testing/random-table.ts';
import { PlayLimits } from './play-limits.ts';

function check({ system, log }) {
  const limits = new PlayLimits(system);
  const last = log.reduce((before, commit) => {
    const [json, now] = [JSON.stringify(commit), evolveState(system, before, commit)];
    limits.checkCommit(commit, json);
    limits.checkStep(before, now, json);
    return now;
  }, initialState(system));
  limits.checkInFull(last);
}

it.each(systems)(
  'no long game of $id breaks the limits that an import is held to',
  async (system) => {
    const games = new Set();
    for await (const { game } of randomMoves(system, 3, 2500)) games.add(game);
    for (const game of games) expect(() => check(game)).not.toThrow();
  },
);

it('nor does a table that thousands of people and pictures have passed through', () => {
  const game = new Game(systems[0]);
  for (let count = 1; count <= 1100; count++) {
    game.send(null, { type: 'takeSeat', seat: `s${count}`, name: 'Pip' });
    game.send('s0', { type: 'removeSeat', seat: `s${count}` });
    game.send('s0', { type: 'startScene', title: 'A scene', picture: `picture${count}` });
  }
  expect(() => check(game)).not.toThrow();
});

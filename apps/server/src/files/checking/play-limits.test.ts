import { evolveState, initialState, LIMITS } from '@riposte/engine';
import { Game } from '@riposte/engine/testing';
import { expect, it } from 'vitest';
import { runnableSystems, systemNamed } from '../../tables/systems.ts';
import { randomMoves } from '../../testing/random-table.ts';
import { checkEvents } from './commits.ts';
import { PlayLimits } from './play-limits.ts';

function check({ system, log }) {
  const limits = new PlayLimits(system);
  const last = log.reduce((before, commit) => {
    const now = evolveState(system, before, commit);
    checkEvents(system, commit);
    limits.checkStep(before, now, commit, JSON.stringify(commit).length);
    // An export can be made at any moment.
    if (commit.seq % 25 === 0) limits.checkAtEnd(now);
    return now;
  }, initialState(system));
  limits.checkAtEnd(last);
}

it.each(runnableSystems)(
  'no long game of $id breaks the limits that an import is held to',
  async (system) => {
    const games = new Set();
    for await (const { game } of randomMoves(system, 3, 2500)) games.add(game);
    for (const game of games) expect(() => check(game)).not.toThrow();
  },
);

it('nor does a table that thousands of people and pictures have passed through', () => {
  const game = new Game(systemNamed('contests'));
  for (let count = 1; count <= 1100; count++) {
    game.send(null, { type: 'takeSeat', seat: `s${count}`, name: 'Pip' });
    game.send('s0', { type: 'removeSeat', seat: `s${count}` });
    game.send('s0', { type: 'startScene', title: 'A scene', picture: `picture${count}` });
  }
  expect(() => check(game)).not.toThrow();
});

it('nor does a sheet that has been given back more points than can be typed', () => {
  const game = new Game(systemNamed('action-matrix'), ['Pip']);
  game.send('s1', { type: 'takeReadyMade', name: 'Pip', readyMade: 'burglar' });
  const [character] = Object.keys(game.play.characters);
  const { gold } = game.play.characters[character];
  for (let roll = 0; roll < LIMITS.results; roll++) {
    game.send('s0', { type: 'award', characters: [character], point: 'gold' });
    game
      .load(1, 1, 1, 1, 1)
      .send('s1', { type: 'makeRoll', character, test: { cell: 23 }, point: 'gold' });
  }
  for (const { id } of game.play.ledger) game.send('s0', { type: 'voidResult', result: id });
  expect(game.play.characters[character].gold).toBe(gold + LIMITS.results);
  expect(() => check(game)).not.toThrow();
});

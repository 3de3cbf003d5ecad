import { expect, it } from 'vitest';
import { SeededRandom } from '../../../dice/seeded-random.ts';
import { AUTOPILOT } from '../../../kernel/state.ts';
import { GOON, Stair } from '../testing/stair.ts';
import { autopilot } from './policy.ts';

const moveOf = (game, seed = 1) =>
  autopilot.answer(game.state, game.promptFor(AUTOPILOT), new SeededRandom(seed));
const pilot = (game, name, fields = {}) =>
  game.narrate({ type: 'setAutopilot', characters: [game.id(name)], on: true, ...fields });

/** The goon, with a harm limit of 5, has been read to the end of a round in which nobody hit. */
function afterRound(wounds, fields?) {
  const game = new Stair().edit('Goon', { harmLimit: 5 }).scratch('Goon', wounds);
  game.round([1, 1], [1, 2], [1, 3]);
  pilot(game, 'Goon', fields);
  while (game.promptFor(AUTOPILOT).kind === 'read') game.answer(AUTOPILOT, moveOf(game));
  return game;
}

it.each([
  [[], 'nextRound', undefined],
  [[1, 2], 'nextRound', undefined],
  [[1, 2, 3], 'giveUp', 'flight'],
  [[1, 2, 3, 4], 'giveUp', 'yield'],
])('G12 an outmatched foe with the wounds %j answers %s', (wounds, type, how) => {
  const move = moveOf(afterRound(wounds));
  expect([move.type, move.how]).toEqual([type, how]);
});

it('G12 a fanatic fights on, and help brings a foe their nerve back', () => {
  expect(moveOf(afterRound([1, 2, 3], { fanatic: true })).type).toBe('nextRound');
  const game = afterRound([1, 2, 3]);
  game.narrate({ type: 'addNpcs', ...GOON, name: 'Brute', harmLimit: 5 });
  pilot(game, 'Brute');
  expect(moveOf(game).type).toBe('nextRound');
});

it('G12 the combat ends when the last foe flees, and they leave the scene', () => {
  const game = afterRound([1, 2, 3]);
  game.narrate({ type: 'startScene', title: 'The stair' });
  game.answer(AUTOPILOT, moveOf(game));
  game.answer(AUTOPILOT, moveOf(game));
  expect(game.story().slice(-2)).toEqual([
    'Goon flees.',
    'The fight is over in round 1. Still standing: Maud and Odo. The last foes fled.',
  ]);
  expect(game.state.campaign.positions[game.id('Goon')]).toBeNull();
});

it.each([
  [true, null],
  [false, 'dead'],
])('T13 with Odo on autopilot: %s, a fatal blow leaves him %s', (isAway, fate) => {
  const game = new Stair().scratch('Odo', [1, 2, 3, 4, 5]).round([1, 6], [1, 2], [6, 1]);
  for (const name of isAway ? ['Goon', 'Odo'] : ['Goon']) pilot(game, name);
  while (game.promptFor(AUTOPILOT).kind === 'read') game.answer(AUTOPILOT, moveOf(game));
  expect(game.sheet('Odo').fate).toBe(fate);
  expect(game.story().includes('Odo flees.')).toBe(isAway);
});

it('T13 varies its words, and goes for a foe whom nobody has finished yet', () => {
  const game = new Stair();
  game.narrate({ type: 'addNpcs', ...GOON, name: 'Brute', harmLimit: 5 });
  pilot(game.fight(), 'Odo');
  expect(moveOf(game).target).toBe(game.id('Goon'));
  game.declare('s1', 'wound', 'Goon');
  const moves = Array.from({ length: 30 }, (_, seed) => moveOf(game, seed));
  expect(new Set(moves.map(({ target }) => target))).toEqual(new Set([game.id('Brute')]));
  expect(new Set(moves.map(({ words }) => words)).size).toBeGreaterThan(12);
});

import { expect, it } from 'vitest';
import { Game, NARRATOR } from '../game.ts';
import { describeSystem } from '../suite.ts';
import { oddOrEven } from './system.ts';

it('a call that matches the die wins a point', () => {
  const game = new Game(oddOrEven, ['Wren']);
  game.send('s1', { type: 'addGambler', name: 'Wren' });
  const [character] = Object.keys(game.play.gamblers);
  game.send(NARRATOR, { type: 'dare', character });
  game.answer('s1', { type: 'sealCall', call: 'odd' });
  expect(game.seenBy(NARRATOR)).not.toContain('odd');
  game.load(3).answer('s1', { type: 'throwDice' });
  expect(game.story().at(-1)).toBe('Wren called odd, and wins a point.');
  expect(game.play.gamblers[character].points).toBe(1);
});

const dareSomeone = ({ play }, chance) => [
  NARRATOR,
  Object.keys(play.gamblers).length
    ? { type: 'dare', character: chance.pick(Object.keys(play.gamblers)) }
    : { type: 'addGambler', name: 'The house' },
];

describeSystem(
  oddOrEven,
  {
    answer: (_, __, chance) => ({ type: 'sealCall', call: chance.pick(['odd', 'even']) }),
    proceed: dareSomeone,
    aside: (view, chance) =>
      chance.oneIn(4)
        ? [chance.pick(Object.keys(view.campaign.seats)), { type: 'addGambler', name: 'Pip' }]
        : dareSomeone(view, chance),
    twin: (_, [, { type, call }]) =>
      type === 'sealCall'
        ? { command: { type, call: call === 'odd' ? 'even' : 'odd' }, entitled: [] }
        : null,
    reveals: ({ events }) => events.some(([, { type }]) => type === 'callShown'),
  },
  { games: 8 },
);

import { castOf } from '../../../cast/state.ts';
import type { SeededRandom } from '../../../dice/seeded-random.ts';
import type { View } from '../../../kernel/state.ts';
import { NARRATOR } from '../../../testing/game.ts';
import type { RandomPlayer } from '../../../testing/random-moves.ts';
import type { Sent } from '../../../testing/shared-moves.ts';
import type { OddOrEven } from '../state.ts';

const dareSomeone = ({ play }: View<OddOrEven>, chance: SeededRandom): Sent => [
  NARRATOR,
  castOf(play).length
    ? { type: 'dare', character: chance.pick(castOf(play)).id }
    : { type: 'makeCharacter', name: 'The house' },
];

export const randomPlayer: RandomPlayer<OddOrEven> = {
  answer: (_, __, chance) => ({ type: 'sealCall', call: chance.pick(['odd', 'even']) }),
  proceed: dareSomeone,
  aside(view, chance) {
    const characters = [chance.pick([...Object.keys(view.play.characters), 'c0'])];
    return chance.pick<Sent>([
      dareSomeone(view, chance),
      [chance.pick(Object.keys(view.campaign.seats)), { type: 'makeCharacter', name: 'Pip' }],
      [NARRATOR, { type: 'editCharacters', characters, edits: { points: 1 } }],
      [NARRATOR, { type: 'removeCharacters', characters }],
    ]);
  },
  twin: (_, [, { type, call }]) =>
    type === 'sealCall'
      ? { command: { type, call: call === 'odd' ? 'even' : 'odd' }, entitled: [] }
      : null,
  reveals: ({ events }) => events.some(([, { type }]) => type === 'resultRecorded'),
};

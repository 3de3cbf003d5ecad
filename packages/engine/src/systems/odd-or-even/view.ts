import { defineView } from '#assembly';
import { ask, diceShown, resultLine, withKey, withoutKey } from '#kernel';
import type { OddOrEven } from './state.ts';

export const isWon = ({ call, face }: OddOrEven['result']) => call === (face % 2 ? 'odd' : 'even');

export const oddOrEvenView = defineView<OddOrEven>({
  evolve: {
    dared: (play, { character, dare }) => (play.dares = withKey(play.dares, character, dare)),
    callSealed: (play, { character }) => (play.dares = withoutKey(play.dares, character)),
    characterRemoved: (play, { character }) => (play.dares = withoutKey(play.dares, character)),
  },
  evolveSecret: { callMade: (calls, { character, call }) => withKey(calls, character, call) },
  editWording: { points: (now) => `points ${now}` },
  describeThrow: () => 'The dare',
  describeResult: (result) =>
    resultLine(
      `${result.who.name} called ${result.call}, and ${isWon(result) ? 'wins a point' : 'loses'}.`,
      { dice: diceShown([6], [result.face]) },
    ),
  questions: (view) =>
    Object.entries(view.play.dares).map(([character, dare]) =>
      ask(view, { kind: 'call', character }, dare, 'to call', character),
    ),
});

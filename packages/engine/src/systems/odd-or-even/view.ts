import {
  characterIn,
  controllerOf,
  defineView,
  diceShown,
  resultLine,
  withKey,
  withoutKey,
} from '../../toolkit.ts';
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
      {
        dice: diceShown([6], [result.face]),
      },
    ),
  questions: ({ play, campaign }) =>
    Object.entries(play.dares).map(([character, key]) => ({
      kind: 'call',
      character,
      key,
      seat: controllerOf(campaign, character),
      who: characterIn(play, character).name,
      doing: 'to call',
    })),
});

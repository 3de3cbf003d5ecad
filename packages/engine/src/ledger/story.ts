import { diceShown, listed, override, type Shapes, type Wording } from '#kernel';
import type { LedgerEvent } from './events.ts';
import type { LedgerView } from './rules.ts';

export const ledgerStory = ({ describeResult }: LedgerView<Shapes>): Wording<LedgerEvent> => ({
  resultRecorded: ({ result }, setup) => describeResult(result, setup),
  resultReread({ result }, setup) {
    const line = describeResult(result, setup);
    const how =
      'overruled' in result && result.overruled ? 'overrules the dice' : 'reads the dice again';
    return { ...line, kind: 'override', text: `The narrator ${how}. ${line.text}` };
  },
  facesCorrected: ({ name, dice, was, faces }) =>
    override(
      `The narrator corrects what was entered for ${name}: ${faces.join(' ')}, not ${was.join(' ')}.`,
      { dice: diceShown(dice, faces) },
    ),
  resultVoided({ result, names, effects, revived = [] }) {
    const undone = effects.length ? ', and all that came of it' : '';
    const back = revived.map((name) => ` ${name} is still standing after all.`).join('');
    return override(`The narrator voids the result for ${listed(names)}${undone}.${back}`, {
      result,
      exchange: 'reversed',
    });
  },
  resultRestored: ({ result, names }) =>
    override(`The narrator lets the result for ${listed(names)} stand after all.`, {
      result,
      exchange: 'restored',
    }),
});

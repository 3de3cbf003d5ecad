import { diceShown, listed, override, type Shapes, type Wording } from '#kernel';
import type { LedgerEvent } from './events.ts';
import type { LedgerView } from './rules.ts';

const standingAfterAll = (names: string[]) =>
  names.map((name) => `${name} is still standing after all.`);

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
      `The narrator corrects what was entered for ${name}: ${listed(faces.map(String))}, not ${listed(was.map(String))}.`,
      { dice: diceShown(dice, faces) },
    ),
  resultVoided({ result, names, effects, revived = [] }) {
    const undone = effects.length ? ', and all that came of it' : '';
    const told = [
      `The narrator voids the result for ${listed(names)}${undone}.`,
      ...standingAfterAll(revived),
    ];
    return override(told.join(' '), {
      result,
      exchange: 'reversed',
    });
  },
  resultReopened: ({ revived }) => revived && override(standingAfterAll(revived).join(' ')),
  resultRestored({ result, names, felled = [] }) {
    const told = [
      `The narrator lets the result for ${listed(names)} stand after all.`,
      ...felled.map((name) => `${name} is down again.`),
    ];
    return override(told.join(' '), { result, exchange: 'restored' });
  },
});

import { evaluate, facesFrom, known, parseNotation, readingOf, refuse } from '@riposte/engine';
import { secureDice } from '../dice.ts';
import { readArguments } from './arguments.ts';

/** Reads faces rolled by hand. `finish` refuses any that are left over. */
function handRolled(list: string) {
  const left = list.split(/[\s,;]+/).filter(Boolean);
  return {
    next(sides: number | 'F'): number {
      const text = left.shift() ?? refuse(`Too few faces: the next die is a d${sides}.`);
      const [face, lowest, highest] = [
        /^[+-]?\d+$/.test(text) ? Number(text) : NaN,
        ...(sides === 'F' ? [-1, 1] : [1, sides]),
      ] as [number, number, number];
      return face >= lowest && face <= highest
        ? face
        : refuse(`A d${sides} shows ${lowest} to ${highest}, so it cannot show ${text}.`);
    },
    finish: () => left.length && refuse(`Too many faces: ${left.join(', ')} left over.`),
  };
}

export function roll(args: string[]): void {
  const { values, positionals } = readArguments(args, {
    faces: { type: 'string' },
    json: { type: 'boolean' },
  });
  const notation = parseNotation(positionals.join(' '));
  const byHand = values.faces === undefined ? undefined : handRolled(values.faces);
  const result = evaluate(
    notation,
    byHand?.next ?? facesFrom((sides) => known(secureDice.roll([sides])[0])),
  );
  byHand?.finish();
  const { formula, working, total, label } = result;
  const reading = readingOf(formula);
  console.log(
    values.json
      ? JSON.stringify(result)
      : `${label && `${label}: `}${formula} → ${working} = ${total}${reading && `\n${reading}`}`,
  );
}

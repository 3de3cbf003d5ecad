// The dice in a result, one character's at a time.
import { known } from '#kernel';
import type { ThrowIn } from '#ledger';
import type { ContestsResult, Side, SimpleContest } from '../events.ts';
import { CHECK_DICE, CONTEST_ROLES } from './dice.ts';

/** After a reroll only the new die counts. */
function throwOf({ who, die, faces, face, support, entered }: Side): ThrowIn {
  const counting = support === 'rerolled' ? [face] : faces;
  return { name: who.name, dice: counting.map(() => die), faces: counting, entered };
}

export function throwsIn(result: ContestsResult): ThrowIn[] {
  if (result.kind === 'gate') return [];
  if (result.kind === 'check')
    return [
      {
        name: result.who.name,
        dice: [CHECK_DICE[result.difficulty]],
        faces: [result.face],
        entered: result.entered,
      },
    ];
  const contests = result.kind === 'chain' ? result.contests : [result];
  return contests.flatMap(({ actor, contester }) => [throwOf(actor), throwOf(contester)]);
}

/** `index` counts as in `throwsIn`. */
export function withFaces<Met extends SimpleContest>(
  contest: Met,
  index: number,
  faces: number[],
): Met {
  const role = known(CONTEST_ROLES[index % 2]);
  const side = contest[role];
  return {
    ...contest,
    [role]: { ...side, face: Math.min(...faces), ...(side.support !== 'rerolled' && { faces }) },
  };
}

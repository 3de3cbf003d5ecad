// The dice in a result, one character's at a time.
import type { Who } from '#cast';
import { known } from '#kernel';
import type { ThrowIn } from '#ledger';
import type { ChainResult, ContestsResult, Side, SimpleContest } from '../events.ts';
import { CHECK_DICE, CONTEST_ROLES, type Difficulty } from './dice.ts';

/** After a reroll only the new die counts. */
function throwOf({ who, die, faces, face, support, entered = false }: Side): ThrowIn {
  const counting = support === 'rerolled' ? [face] : faces;
  return { name: who.name, dice: counting.map(() => die), faces: counting, entered };
}

const checkThrow = ({ name }: Who, difficulty: Difficulty, face: number, entered = false) => ({
  name,
  dice: [CHECK_DICE[difficulty]],
  faces: [face],
  entered,
});

/** A chain's check comes last. Only its first link can have one (C12). */
export function throwsIn(result: ContestsResult): ThrowIn[] {
  if (result.kind === 'gate') return [];
  if (result.kind === 'check')
    return [checkThrow(result.who, result.difficulty, result.face, result.entered)];
  const contests = result.kind === 'chain' ? result.contests : [result];
  const throws = contests.flatMap(({ actor, contester }) => [throwOf(actor), throwOf(contester)]);
  const { actor, check } = (result.kind === 'chain' && result.links[0]) || {};
  return actor && check?.face
    ? [...throws, checkThrow(actor, check.difficulty, check.face, check.entered)]
    : throws;
}

export function chainWithFaces(chain: ChainResult, index: number, faces: number[]): ChainResult {
  const at = Math.floor(index / 2);
  const [contest, first] = [chain.contests[at], known(chain.links[0])];
  if (contest)
    return { ...chain, contests: chain.contests.with(at, withFaces(contest, index, faces)) };
  const check = { ...known(first.check), face: known(faces[0]) };
  return { ...chain, links: chain.links.with(0, { ...first, check }) };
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

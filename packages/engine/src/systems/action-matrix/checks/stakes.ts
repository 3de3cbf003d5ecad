// The odds of a roll, as one of its sides stands to gain by them. Every screen reads them here.
import { characterIn } from '#cast';
import { known, type Throw, type WaitingRoll } from '#kernel';
import type { Call } from '../events.ts';
import { callAwaiting, isInPeril, type Scene } from '../queries.ts';
import type { ActionMatrix, MatrixView } from '../state.ts';
import { checkOdds, opposedOdds, successChance, type Odds } from './outcomes.ts';
import { prospectOf, type Extras } from './pool.ts';

export type Proposed = Pick<Call, 'sides'> & Partial<Pick<Call, 'aim' | 'threshold'>>;

/** M9: the roll is read from the other side, so an opposer can win but has no boon. */
const forOpposer = ({ failure, mixed, success, boon }: Odds): Odds => ({
  failure: success + boon,
  mixed,
  success: failure,
  boon: 0,
});

function goalOf(scene: Scene, { sides, aim }: Proposed, index: number, odds: Odds) {
  const chance = successChance(odds);
  if (aim?.kind !== 'extraSave') return { chance, goal: index ? 'to win' : 'success' };
  if (aim.first === 'mixed') return { chance, goal: 'to stay at no cost' };
  // M21: a mixed result against a ninth wound puts you down, and a foe who is down is out.
  const { id, role } = characterIn(scene.play, known(sides[0]).character);
  const needsSuccess = aim.isNinthWound && role === 'foe' && isInPeril(scene, id);
  return { chance: needsSuccess ? chance : chance + odds.mixed, goal: 'to stay in' };
}

/** `extras` are those of the side asked about. Another that has yet to declare is taken to add nothing. */
export function stakesOf(scene: Scene, call: Proposed, index = 0, extras?: Extras) {
  const prospects = call.sides.map(
    (side, place) =>
      side.declared ??
      prospectOf(
        characterIn(scene.play, side.character),
        side,
        place === index ? extras : undefined,
      ),
  );
  const [actor, opponent] = [known(prospects[0]), prospects[1]];
  const read = opponent ? opposedOdds(actor, opponent) : checkOdds(actor, call.threshold);
  const odds = index ? forOpposer(read) : read;
  return { prospect: known(prospects[index]), odds, ...goalOf(scene, call, index, odds) };
}

/** None once the other side has thrown, since it would tell what there is to beat (G8). */
export function chanceOfThrow(
  view: MatrixView,
  { purpose, throws }: WaitingRoll<ActionMatrix>,
  aThrow: Throw,
) {
  if (throws.some((other) => 'faces' in other)) return undefined;
  return stakesOf(view, callAwaiting(view.play, purpose), throws.indexOf(aThrow)).chance;
}

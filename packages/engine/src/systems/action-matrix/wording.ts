// Phrases that the story and the screens share.
import { known, listed, phrases, say, type Throw } from '#kernel';
import { actionOf } from './character/matrix.ts';
import type { Outcome } from './checks/outcomes.ts';
import { POINT_NAMES, testName } from './checks/pool.ts';
import { stakesOf } from './checks/stakes.ts';
import type { Aim, Call, RolledSide } from './events.ts';
import { callAwaiting } from './queries.ts';
import { attackVerb, qualityName, type Names } from './setup.ts';
import type { MatrixView } from './state.ts';

export const VERDICTS: Record<Outcome, string> = {
  failure: 'fails',
  mixed: 'has a mixed result',
  success: 'succeeds',
  boon: 'succeeds with a boon',
};

function aimOf(names: Names, aim: Aim): string | false | undefined {
  const attack = 'attacker' in aim && aim.attacker && `${aim.attacker} ${attackVerb(names)}s`;
  switch (aim.kind) {
    case 'plain':
      return undefined;
    case 'strike':
    case 'treat':
      return aim.name && `${aim.kind === 'strike' ? 'Against' : 'Treating'} ${aim.name}`;
    case 'wound':
      if (!aim.number) return undefined;
      return say(
        names,
        aim.grave ? `Wound ${aim.number} is grave` : `Who picks the cells of wound ${aim.number}?`,
      );
    case 'craft':
      return `Step ${aim.done + 1} of ${aim.steps.length}: ${aim.effect}`;
    case 'extraSave':
      return phrases('Extra save', aim.isNinthWound ? say(names, 'a ninth wound') : attack).join(
        ': ',
      );
    default:
      return attack;
  }
}

/** What a roll is for, such as "Against the ogre: I swing from the rafters". */
export const aboutOf = (names: Names, { aim, about }: Pick<Call, 'aim' | 'about'>) =>
  phrases(aimOf(names, aim), about).join(': ');

/** A quick NPC has no approaches. */
export const rollName = (names: Names, { test, isQuick }: Pick<RolledSide, 'test' | 'isQuick'>) =>
  'cell' in test && isQuick ? qualityName(names, actionOf(test.cell)) : testName(names, test);

/** "Fiddle, Sneaky, with Lockpicks, at disadvantage" */
export function poolInWords(names: Names, side: RolledSide): string {
  const using = phrases(
    ...side.items,
    side.betterPlaced && 'a better position',
    ...side.bonus.map((sides) => `the narrator's d${sides}`),
    side.point && say(names, `a ${POINT_NAMES[side.point]}`),
  );
  return phrases(
    rollName(names, side),
    using.length && `with ${listed(using)}`,
    side.disadvantage && 'at disadvantage',
    side.entered && 'real dice',
  ).join(', ');
}

export function describeThrow(view: MatrixView, purpose: { task: string }, aThrow: Throw): string {
  const call = callAwaiting(view.play, purpose);
  const { test, declared } = known(
    call.sides.find(({ character }) => character === aThrow.character),
  );
  return phrases(
    testName(view.setup, test),
    declared?.disadvantage && 'twice for disadvantage',
    call.aim.kind === 'extraSave' && stakesOf(view, call).goal,
  ).join(', ');
}

// A fight, as a forecast plays and reads it (M20, M21).
import type { Answer, FightRules, PublicView } from '#assembly';
import { characterIn, isFriend } from '#cast';
import type { Random } from '#dice';
import { fightersIn } from '#fight';
import { isQuick, kitInPlay, type Character } from '../character/character.ts';
import { bestAttack, NO_EXTRAS } from '../checks/pool.ts';
import type { MatrixCommand } from '../commands.ts';
import { isDecided, npcsToAct, opponentsOf } from '../queries.ts';
import type { ActionMatrix, Question } from '../state.ts';

type View = PublicView<ActionMatrix>;

const harmOf = ({ ratings, hits, wounds }: Character) => (isQuick(ratings) ? hits : wounds.length);

/** The best Attack cell, with any lasting gear that has a die, against the most hurt foe. */
function strike({ play, setup }: View, attacker: Character) {
  const weapon = kitInPlay(setup, attacker).find(
    ({ kind, die, uses }) => kind === 'gear' && die && uses === undefined,
  );
  return {
    type: 'act' as const,
    test: bestAttack(setup, attacker),
    items: weapon ? [weapon.id] : [],
    target: opponentsOf(play, attacker).reduce((worst, foe) =>
      harmOf(foe) > harmOf(worst) ? foe : worst,
    ).id,
    about: '',
  };
}

function answer(view: View, question: Question, random: Random): Answer<MatrixCommand> | null {
  switch (question.kind) {
    case 'turn':
      return strike(view, characterIn(view.play, question.character));
    case 'foes': {
      if (!npcsToAct(view).length) return { type: 'endRound' };
      const save = random.oneIn(2) ? 'physical' : 'reflexes';
      return { type: 'attackWithAll', save, bonus: [], disadvantage: false, dire: false };
    }
    case 'call':
      return { type: 'answerCall', ...NO_EXTRAS };
    case 'consequence':
      // A Detail changes no dice (M15), so none is written.
      return { type: 'confirmConsequence', detail: '' };
    case 'cells':
      return { type: 'drawCells' };
    default:
      return null;
  }
}

export const fights: FightRules<ActionMatrix> = {
  assumes:
    'Each round the players attack the most hurt foe from their best attacking cell, and then the NPCs spread their attacks evenly, met with a physical save. Consequences are the usual ones and wound cells are drawn. Nobody spends stars, treats wounds or flees.',
  harmUnit: 'wounds or hits',
  harmOf,
  answer,
  prevailed: (play) =>
    isDecided(play) ? fightersIn(play).some((one) => !one.out && isFriend(one)) : null,
};

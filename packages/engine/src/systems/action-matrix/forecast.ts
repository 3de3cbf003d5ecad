// A fight, as a forecast plays and reads it (M20, M21).
import type { Luck } from '../../dice/luck.ts';
import type { FightRules } from '../../forecast/rules.ts';
import type { Answer, PublicView } from '../../kernel/autopilot.ts';
import { known } from '../../kernel/refusal.ts';
import { isQuick, kitInPlay, type Character } from './character.ts';
import { bestAttack, NO_EXTRAS } from './pool.ts';
import { characterIn, fighters, isDecided, npcsToAct, opponentsOf } from './standing.ts';
import type { ActionMatrix, Play, Question } from './state.ts';
import type { MatrixCommand } from './system.ts';

type View = PublicView<ActionMatrix>;
const isFriend = ({ role }: Character) => role !== 'foe';
const harmOf = ({ ratings, hits, wounds }: Character) => (isQuick(ratings) ? hits : wounds.length);

/** The best Attack cell, with any lasting gear that has a die, against the most hurt foe. */
function strike({ play, setup }: View, attacker: Character) {
  const weapon = kitInPlay(setup, attacker).find(
    ({ kind, die, uses }) => kind === 'gear' && die && uses === undefined,
  );
  return {
    type: 'act' as const,
    test: bestAttack(attacker),
    items: weapon ? [weapon.id] : [],
    target: opponentsOf(play, attacker).reduce((worst, foe) =>
      harmOf(foe) > harmOf(worst) ? foe : worst,
    ).id,
    about: '',
  };
}

function answer(view: View, question: Question, luck: Luck): Answer<MatrixCommand> | null {
  switch (question.kind) {
    case 'turn':
      return strike(view, characterIn(view.play, question.character));
    case 'foes': {
      if (!npcsToAct(view.play).length) return { type: 'endRound' };
      const save = luck.oneIn(2) ? 'physical' : 'reflexes';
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

const stillIn = (play: Play, ids = Object.keys(play.characters)) =>
  ids.filter((id) => !characterIn(play, id).out);

export const fights: FightRules<ActionMatrix> = {
  assumes:
    'Each round the players attack the most hurt foe from their best Attack cell, and then the NPCs spread their attacks evenly, met with Physical Resistance or Reflexes. Consequences are the usual ones and wound cells are drawn. Nobody spends stars, treats wounds or flees.',
  harmUnit: 'wounds or hits',
  party: (play) => stillIn(play).filter((id) => isFriend(characterIn(play, id))),
  isRunning: ({ fight }) => fight !== null,
  opening: (play, characters): MatrixCommand => ({
    type: 'startFight',
    characters: stillIn(play, characters),
  }),
  answer,
  round: ({ fight }) => known(fight).round,
  prevailed: (play) =>
    isDecided(play) ? fighters(play).some((one) => !one.out && isFriend(one)) : null,
  fighters: ({ fight }) => known(fight).fighters,
  fighter(play, id) {
    const fighter = characterIn(play, id);
    return {
      name: fighter.name,
      inParty: isFriend(fighter),
      fallen: Boolean(fighter.out),
      harm: harmOf(fighter),
    };
  },
};

// A fight, as a forecast plays and reads it (M20).
import type { Luck } from '../../dice/luck.ts';
import type { FightRules } from '../../forecast/rules.ts';
import type { Answer, PublicView } from '../../kernel/autopilot.ts';
import { known } from '../../kernel/refusal.ts';
import { isQuick, kitInPlay, type Character } from './character.ts';
import { ATTACK, cellAt, SIZE } from './matrix.ts';
import { THRESHOLD } from './outcomes.ts';
import { NO_EXTRAS, plainTerms, prospectOf } from './pool.ts';
import { characterIn, fighters, hasActed, isDecided, opponentsOf } from './standing.ts';
import type { ActionMatrix, Play, Question } from './state.ts';
import type { MatrixCommand } from './system.ts';

type View = PublicView<ActionMatrix>;
const ATTACKS = Array.from({ length: SIZE }, (_, approach) => ({ cell: cellAt(ATTACK, approach) }));
const isFriend = ({ role }: Character) => role !== 'foe';
const harmOf = ({ ratings, hits, wounds }: Character) => (isQuick(ratings) ? hits : wounds.length);

/** The Attack cell with the most sides in its pool, halved at disadvantage, and any lasting gear with a die. */
function strike({ play, setup }: View, attacker: Character) {
  const size = (test: { cell: number }) => {
    const { pool, disadvantage } = prospectOf(attacker, plainTerms(test));
    return pool.reduce((sum, sides) => sum + sides) / (disadvantage ? 2 : 1);
  };
  const weapon = kitInPlay(setup, attacker).find(
    ({ kind, die, uses }) => kind === 'gear' && die && uses === undefined,
  );
  return {
    test: ATTACKS.reduce((best, test) => (size(test) > size(best) ? test : best)),
    items: weapon ? [weapon.id] : [],
    target: opponentsOf(play, attacker).reduce((worst, foe) =>
      harmOf(foe) > harmOf(worst) ? foe : worst,
    ).id,
    about: '',
  };
}

function narratorsMove(view: View, luck: Luck): Answer<MatrixCommand> | MatrixCommand {
  const { play } = view;
  const next = fighters(play).find(({ id, out }) => !out && !hasActed(play, id));
  if (!next) return { type: 'endRound' };
  if (isFriend(next)) return { type: 'makeRoll', character: next.id, ...strike(view, next) };
  return {
    type: 'attack',
    attacker: next.id,
    targets: [luck.pick(opponentsOf(play, next)).id],
    save: luck.pick(['physical', 'reflexes'] as const),
    threshold: THRESHOLD,
    bonus: [],
    disadvantage: false,
    dire: false,
  };
}

function answer(
  view: View,
  question: Question,
  luck: Luck,
): Answer<MatrixCommand> | MatrixCommand | null {
  switch (question.kind) {
    case 'turn':
      return { type: 'act', ...strike(view, characterIn(view.play, question.character)) };
    case 'foes':
      return narratorsMove(view, luck);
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
    'Each round the party attacks the most hurt foe from their best Attack cell, and each foe forces one Physical Resistance or Reflexes save on someone at random. Consequences are the usual ones and wound cells are drawn. Nobody spends stars, treats wounds or flees, and no threat is flagged to take someone out.',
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
      fallen: fighter.out,
      harm: harmOf(fighter),
    };
  },
};

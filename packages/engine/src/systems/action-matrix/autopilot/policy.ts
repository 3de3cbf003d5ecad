// How the autopilot plays a fight (M22). A forecast plays it the same way, without the words.
import type { Answer, AutopilotRules, PublicView } from '#assembly';
import { brokenFoes, isOnAutopilot, type Strength } from '#autopilot';
import { characterIn } from '#cast';
import type { Random } from '#dice';
import { known } from '#kernel';
import { hitsLeft, isQuick, MOST, type Character } from '../character/character.ts';
import { NO_EXTRAS } from '../checks/pool.ts';
import type { MatrixCommand } from '../commands.ts';
import { isDecided, isFollowUp, npcsToAct, usualTarget } from '../queries.ts';
import type { ActionMatrix, Question } from '../state.ts';
import { cellsToMark, strike, treatment } from './tactics.ts';
import { withWords } from './words.ts';

type View = PublicView<ActionMatrix>;
export type Move = Answer<MatrixCommand>;

/** About the wounds that put someone down in a perilous fight (M21). */
const WOUNDS = 4;

const strength: Strength<Character> = {
  whole: ({ ratings }) => (isQuick(ratings) ? ratings.toughness : WOUNDS),
  left: (one) =>
    one.out ? 0 : Math.max(1, isQuick(one.ratings) ? hitsLeft(one) : WOUNDS - one.wounds.length),
  deals: ({ ratings }) =>
    isQuick(ratings) ? ratings.dice.reduce((sum, sides) => sum + sides) / 12 : 1,
};

function narratorsMove(view: View, random: Random): Move {
  if (isDecided(view.play)) return { type: 'closeFight' };
  const npcs = npcsToAct(view);
  if (!npcs.length) return { type: 'endRound' };
  const piloted = npcs.filter(({ id }) => isOnAutopilot(view, id));
  const broken = brokenFoes(view, strength);
  // Foes whom the narrator plays beside the autopilot's keep their own counsel.
  if (broken && (!piloted.length || broken.characters.every((id) => isOnAutopilot(view, id))))
    return { type: 'giveUp', ...broken };

  const save = random.oneIn(2) ? 'physical' : 'reflexes';
  const first = known(piloted[0] ?? npcs[0]);
  const isShared = piloted.length > 0 && piloted.length < npcs.length;
  const areTooMany = view.play.tasks.length + npcs.length > MOST.tasks;
  const target = (isShared || areTooMany) && usualTarget(view.play, first);
  const blow = { save, bonus: [] as never[], disadvantage: false, dire: false } as const;
  return target
    ? { type: 'attack', attacker: first.id, targets: [target.id], ...blow }
    : { type: 'attackWithAll', ...blow };
}

export function choose(view: View, question: Question, random: Random): Move | null {
  switch (question.kind) {
    case 'turn': {
      const character = characterIn(view.play, question.character);
      return treatment(view, character) ?? strike(view, character);
    }
    case 'foes':
      return narratorsMove(view, random);
    case 'call':
      return { type: 'answerCall', ...NO_EXTRAS };
    case 'mixed':
      return { type: 'chooseMixedResult', choice: question.task.patient ? 'cost' : 'betterPlaced' };
    case 'consequence':
      // A Detail changes no dice (M15), so a forecast writes none.
      return { type: 'confirmConsequence', detail: '' };
    case 'cells':
      return { type: 'pickCells', cells: cellsToMark(view.play, question.task) };
    default:
      return null;
  }
}

/** A new deed waits longest, since the last result is still on show. */
const PACE: Partial<Record<Question['kind'], number>> = { turn: 2400, foes: 1600, call: 2200 };

export const autopilot: AutopilotRules<ActionMatrix> = {
  answer(view, question, random) {
    if (question.kind === 'consequence') return { type: 'confirmConsequence' };
    const move = choose(view, question, random);
    return move && withWords(view, move, random);
  },
  // The save that follows a wound is only paperwork to those who watch.
  pace: (asked) =>
    asked.kind === 'call' && isFollowUp(asked.task.aim) ? 1500 : (PACE[asked.kind] ?? 1000),
};

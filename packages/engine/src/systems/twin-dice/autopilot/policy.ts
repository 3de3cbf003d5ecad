// How the autopilot plays a combat (T13). A forecast plays it the same way, without the words.
import type { Answer, AutopilotRules, PublicView } from '#assembly';
import { brokenFoes, isOnAutopilot, type Strength } from '#autopilot';
import { characterIn } from '#cast';
import type { Random } from '#dice';
import { fightOf, foesSoFar, prevailedIn } from '#fight';
import { known } from '#kernel';
import { COMMON_ROWS, harmTaken, isOut, opposes, type Character } from '../character/character.ts';
import { handChance } from '../checks/outcomes.ts';
import { suggestedTerms } from '../checks/presets.ts';
import type { TwinDiceCommand } from '../commands.ts';
import type { Entry } from '../events.ts';
import { absence, currentEntry, defencesOf, fightersNow } from '../fight/queries.ts';
import { isHarmful, usualHarm } from '../fight/queries.ts';
import { peril } from '../harm/risks.ts';
import type { Play, Question, TwinDice } from '../state.ts';
import { wordsFor } from './words.ts';

type View = PublicView<TwinDice>;
type Move = Answer<TwinDiceCommand>;

const strength: Strength<Character> = {
  whole: ({ harmLimit, dice }) => Math.min(harmLimit ?? Infinity, dice.action),
  left(one) {
    if (one.fate) return 0;
    const { dice, scratched, harmLimit } = one;
    const toLimit = (harmLimit ?? Infinity) - harmTaken(one);
    const [wounds, stress] = [scratched.action.length, scratched.approach.length];
    return Math.max(1, Math.min(toLimit, dice.action - wounds, dice.approach - stress));
  },
  deals: () => 1,
};

/** The rival who is nearest to falling, unless enough others have picked them already. */
function targetOf(play: Play, fighter: Character, random: Random): Character | undefined {
  const all = fightersNow(play).filter((other) => opposes(fighter, other));
  const people = all.filter(({ role }) => role !== 'hazard');
  const rivals = people.length ? people : all;
  // Foes spread their blows, as those with a table do (T10), and so gang up on no player.
  if (rivals.length < 2 || fighter.role === 'foe') return rivals[0] && random.pick(rivals);
  const { declared } = fightOf(play);
  let [best, least] = [rivals[0], Infinity];
  for (const rival of rivals) {
    let left = strength.left(rival);
    for (const id in declared) if (declared[id]?.target?.id === rival.id) left--;
    const cost = left > 0 ? left : 100 - left;
    if (cost < least) [best, least] = [rival, cost];
  }
  return best;
}

const [CONSORT, FINESSE] = [known(COMMON_ROWS.action[1]), known(COMMON_ROWS.action[2])];

/** Stress counts towards a harm limit as wounds do, so a small action die does better to talk. */
function unnerves({ dice, scratched }: Character, target: Character, random: Random): boolean {
  if (!target.harmLimit || target.role === 'hazard' || dice.action > 8) return false;
  const chance = (row: typeof CONSORT) =>
    handChance({ row, sides: dice.action, scratched: scratched.action });
  return chance(CONSORT) > chance(FINESSE) && random.oneIn(2);
}

function declaration(play: Play, fighter: Character, random: Random): Move {
  const target = targetOf(play, fighter, random);
  if (!target) return { type: 'sitOut' };
  const intent = unnerves(fighter, target, random) ? 'stress' : 'wound';
  const terms = suggestedTerms(fighter, intent);
  return { type: 'declareAttempt', terms, intent, target: target.id, words: '' };
}

/** Whether the blow could be the end of a character whose player is not there to risk it. */
function endangersAbsent(view: View, entry: Entry): boolean {
  const { target } = entry;
  if (!target || !view.campaign.players[target.id] || !isOnAutopilot(view, target.id)) return false;
  if (absence(view.play, target)) return false;
  const blow = { target: characterIn(view.play, target.id), amount: usualHarm(entry) };
  return peril({ campaign: view.campaign, rolls: [] }, blow) > 0;
}

function reading(view: View): Move {
  const combat = fightOf(view.play);
  const entry = known(currentEntry(combat));
  if (isHarmful(entry) && defencesOf(combat, entry.target?.id).length)
    return { type: 'preventAttempt', reason: '' };
  return endangersAbsent(view, entry)
    ? { type: 'pullOut' }
    : { type: 'readAttempt', confirmed: true };
}

function afterRound(view: View): Move {
  const { play } = view;
  if (prevailedIn(play, isOut) === null) {
    const broken = brokenFoes(view, strength);
    return broken ? { type: 'giveUp', ...broken } : { type: 'nextRound' };
  }
  // A combat against hazards alone lasts as long as they do.
  const left = foesSoFar(play).length ? [] : fightersNow(play);
  const goesOn = left.some((one) => left.some((other) => opposes(one, other)));
  return { type: goesOn ? 'nextRound' : 'closeFight' };
}

export function choose(view: View, question: Question, random: Random): Move | null {
  switch (question.kind) {
    case 'declare':
      return declaration(view.play, characterIn(view.play, question.character), random);
    case 'accept':
      return { type: 'acceptDeclarations' };
    case 'read':
      return reading(view);
    case 'roundOver':
      return afterRound(view);
    default:
      return null;
  }
}

/** A reading waits longest, since the last one is still on show. */
const PACE: Partial<Record<Question['kind'], number>> = { read: 2500, roundOver: 2200 };

export const autopilot: AutopilotRules<TwinDice> = {
  answer(view, question, random) {
    const move = choose(view, question, random);
    if (move?.type === 'declareAttempt') move.words = wordsFor(move, random);
    if (move?.type === 'preventAttempt') move.reason = 'the defence holds';
    return move;
  },
  pace: ({ kind }) => PACE[kind] ?? 900,
};

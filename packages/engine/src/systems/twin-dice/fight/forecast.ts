// A combat, as a forecast plays and reads it.
import type { Answer, FightRules, PublicView } from '#assembly';
import { characterIn, isFriend } from '#cast';
import type { Random } from '#dice';
import { fightersIn } from '#fight';
import { known } from '#kernel';
import { harmTaken, opposes } from '../character/character.ts';
import { suggestedTerms } from '../checks/presets.ts';
import type { TwinDiceCommand } from '../commands.ts';
import type { Question, TwinDice } from '../state.ts';
import { currentEntry, defencesOf, fightersNow, isHarmful } from './queries.ts';

function answer(
  { play }: PublicView<TwinDice>,
  question: Question,
  random: Random,
): Answer<TwinDiceCommand> | null {
  const combat = known(play.fight);
  switch (question.kind) {
    case 'declare': {
      const fighter = characterIn(play, question.character);
      const rivals = fightersNow(play).filter(
        (other) => other.role !== 'hazard' && opposes(fighter, other),
      );
      if (!rivals.length) return { type: 'sitOut' };
      const target = random.pick(rivals).id;
      return {
        type: 'declareAttempt',
        terms: suggestedTerms(fighter, 'wound'),
        intent: 'wound',
        target,
        words: '',
      };
    }
    case 'accept':
      return { type: 'acceptDeclarations' };
    case 'read': {
      const entry = known(currentEntry(combat));
      return isHarmful(entry) && defencesOf(combat, entry.target?.id).length
        ? { type: 'preventAttempt', reason: '' }
        : { type: 'readAttempt', confirmed: true };
    }
    case 'roundOver':
      return { type: 'nextRound' };
    default:
      return null;
  }
}

export const fights: FightRules<TwinDice> = {
  assumes:
    'Each character attacks a foe picked at random, with their best pair, and NPCs roll on their tables. A success does 1 harm and a critical 2, unless a defence came earlier in the list. Nobody flees, and hazards need not be beaten.',
  harmUnit: 'wounds and stress',
  harmOf: harmTaken,
  answer,

  prevailed(play) {
    let [hasFriends, hasFoes] = [false, false];
    for (const fighter of fightersIn(play)) {
      if (fighter.fate) continue;
      hasFriends ||= isFriend(fighter);
      hasFoes ||= fighter.role === 'foe';
    }
    return hasFriends && hasFoes ? null : hasFriends;
  },
};

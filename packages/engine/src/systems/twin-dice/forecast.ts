// A combat, as a forecast plays and reads it.
import type { Luck } from '../../dice/luck.ts';
import type { FightRules } from '../../forecast/rules.ts';
import type { Answer, PublicView } from '../../kernel/autopilot.ts';
import { known } from '../../kernel/refusal.ts';
import { harmTaken, isFriend, opposes } from './character.ts';
import { suggestedTerms } from './presets.ts';
import { currentEntry, defencesOf, isHarmful, standing } from './standing.ts';
import type { Play, Question, TwinDice } from './state.ts';
import type { TwinDiceCommand } from './system.ts';

function everyoneIn({ combat }: Play) {
  const { fighters, latecomers } = known(combat);
  return [...fighters, ...latecomers];
}

function answer(
  { play }: PublicView<TwinDice>,
  question: Question,
  luck: Luck,
): Answer<TwinDiceCommand> | null {
  const combat = known(play.combat);
  switch (question.kind) {
    case 'declare': {
      const fighter = known(play.characters[question.character]);
      const rivals = standing(play, combat.fighters).filter(
        (other) => other.role !== 'hazard' && opposes(fighter, other),
      );
      if (!rivals.length) return { type: 'sitOut' };
      const target = luck.pick(rivals).id;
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
    'Each character tries to wound a foe picked at random, with their best pair, and NPCs roll on their tables. A success does 1 harm and a critical 2, unless a defence came earlier in the list. Nobody flees, and hazards need not be beaten.',
  harmUnit: 'wounds and stress',
  party: (play) =>
    standing(play)
      .filter(isFriend)
      .map(({ id }) => id),
  isRunning: ({ combat }) => combat !== null,
  opening: (play, characters): TwinDiceCommand => ({
    type: 'startCombat',
    characters: standing(play, characters).map(({ id }) => id),
  }),
  answer,
  round: ({ combat }) => known(combat).round,
  prevailed(play) {
    let [hasFriends, hasFoes] = [false, false];
    for (const id of everyoneIn(play)) {
      const fighter = known(play.characters[id]);
      if (fighter.fate) continue;
      hasFriends ||= isFriend(fighter);
      hasFoes ||= fighter.role === 'foe';
    }
    return hasFriends && hasFoes ? null : hasFriends;
  },
  fighters: everyoneIn,
  fighter(play, id) {
    const fighter = known(play.characters[id]);
    const { name, fate } = fighter;
    return { name, inParty: isFriend(fighter), fallen: fate !== null, harm: harmTaken(fighter) };
  },
};

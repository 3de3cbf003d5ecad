// A neutral's checks (C5) and simple contests (C6).
import type { TrialRules } from '#assembly';
import { capitalised, namesOf, say, type State } from '#kernel';
import { ATTRIBUTES, type Character } from '../character/character.ts';
import type { Contests } from '../state.ts';
import { CHECK_DICE, CONTEST_DIE, DIFFICULTIES } from './dice.ts';
import { passesCheck } from './outcomes.ts';

const scoresOf = ({ attributes }: Character, { setup }: State<Contests>) =>
  ATTRIBUTES.map((attribute) => ({
    name: `${say(setup, capitalised(attribute))} ${attributes[attribute]}`,
    score: attributes[attribute],
  }));

const verdict = (isSuccess: boolean, words: [string, string]) =>
  ({ outcome: isSuccess ? 'success' : 'failure', words: words[isSuccess ? 0 : 1] }) as const;

export const trials: TrialRules<Contests> = {
  summary: (character, state) => namesOf(scoresOf(character, state)).join(' · '),
  alone: (character, state) =>
    scoresOf(character, state).flatMap(({ name, score }) =>
      DIFFICULTIES.map((difficulty) => ({
        name: `${name}, ${difficulty}`,
        notation: `1d${CHECK_DICE[difficulty]}`,
        read: (face) => verdict(passesCheck(face, score), ['Success', 'Failure']),
      })),
    ),
  opposed: {
    scores: (character, state) =>
      scoresOf(character, state).map(({ name, score }) => ({
        name,
        notation: `1d${CONTEST_DIE} + ${score}`,
      })),
    // A neutral has no claim on a draw.
    read: (lead) => verdict(lead > 0, ['Wins', 'Loses']),
  },
};

// A neutral's checks and saves (M6), and opposed rolls (M9).
import type { Score, TrialRules, Verdict } from '#assembly';
import { capitalised, listed, type State } from '#kernel';
import { isQuick, type Character } from '../character/character.ts';
import { CELLS, SAVES } from '../character/matrix.ts';
import type { ActionMatrix } from '../state.ts';
import { opposedOutcome, outcomeOf, THRESHOLD, type Outcome } from './outcomes.ts';
import { isRatedFor, plainTerms, prospectOf, testName, type Test } from './pool.ts';

const TESTS: Test[] = [...CELLS.map((cell) => ({ cell })), ...SAVES.map((save) => ({ save }))];

function notationOf(character: Character, test: Test): string {
  const { pool, disadvantage } = prospectOf(character, plainTerms(test));
  const dice = pool.map((sides) => `1d${sides}`).join(',');
  const highest = pool.length > 1 ? `{${dice}}kh1` : dice;
  return disadvantage ? `{${highest},${highest}}kl1` : highest;
}

function scores(character: Character, { setup }: State<ActionMatrix>): Score[] {
  // Being better placed is spent by a check in the open.
  const plain = { ...character, betterPlaced: false };
  if (isQuick(plain.ratings)) return [{ name: 'dice', notation: notationOf(plain, { cell: 0 }) }];
  return TESTS.filter((test) => isRatedFor(plain, test)).map((test) => ({
    name: testName(setup, test),
    notation: notationOf(plain, test),
  }));
}

const verdict = (outcome: Outcome): Verdict =>
  outcome === 'boon'
    ? { outcome: 'success', words: 'Success with a boon' }
    : { outcome, words: capitalised(outcome) };

export const trials: TrialRules<ActionMatrix> = {
  summary: ({ ratings }) =>
    isQuick(ratings)
      ? `${listed(ratings.dice.map((sides) => `d${sides}`))}, for every check and save`
      : 'A whole grid, with its saves',
  alone: (character, state) =>
    scores(character, state).map((score) => ({
      ...score,
      read: (highest) => verdict(outcomeOf(highest, THRESHOLD)),
    })),
  opposed: { scores, read: (lead) => verdict(opposedOutcome(lead, 0)) },
};

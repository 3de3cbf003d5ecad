import { defineView } from '#assembly';
import { sheetOf } from './character/portable.ts';
import { evolve, evolveSecret, newFight } from './evolve.ts';
import { chanceOfThrow, throwsIn } from './fight/queries.ts';
import { questions } from './questions.ts';
import type { TwinDice } from './state.ts';
import { describeResult, story } from './story.ts';
import { describeThrow, editWording, traitsOf } from './wording.ts';

export const twinDiceView = defineView<TwinDice>({
  evolve,
  evolveSecret,
  emptySecret: () => ({ tables: {} }),
  story,
  questions,
  sheetOf,
  isOut: ({ fate }) => fate !== null,
  newFight,
  joinsNextRound: true,
  describeCharacter: (character, setup) => (character.shown ? '' : traitsOf(setup, character)),
  editWording,
  growsIn: ['dice'],
  describeResult,
  throwsIn,
  describeThrow,
  chanceOfThrow,
});

import { defineView } from '#assembly';
import { isOut } from './character/character.ts';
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
  isOut,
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

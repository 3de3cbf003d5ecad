import { defineView } from '#assembly';
import { isOut } from './character/character.ts';
import { sheetOf } from './character/portable.ts';
import { editWording } from './character/wording.ts';
import { chanceOfThrow } from './checks/stakes.ts';
import { evolve } from './evolve.ts';
import { throwsIn } from './queries.ts';
import { questions } from './questions.ts';
import type { ActionMatrix } from './state.ts';
import { describeResult, story } from './story.ts';
import { describeThrow } from './wording.ts';

export const actionMatrixView = defineView<ActionMatrix>({
  evolve,
  story,
  questions,
  sheetOf,
  isOut,
  newFight: () => ({ acted: [] }),
  editWording,
  growsIn: ['ratings'],
  describeResult,
  throwsIn,
  vocabulary: ({ actions, approaches }) => [...actions, ...approaches],
  describeThrow,
  chanceOfThrow,
});

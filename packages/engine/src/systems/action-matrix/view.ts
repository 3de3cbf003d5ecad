import type { SystemView } from '../../kernel/system.ts';
import { evolve } from './evolve.ts';
import { sheetOf } from './portable.ts';
import { questions } from './questions.ts';
import type { ActionMatrix } from './state.ts';
import { story } from './story.ts';

export const actionMatrixView: SystemView<ActionMatrix> = {
  evolve,
  evolveSecret: {},
  emptySecret: () => ({}),
  story,
  questions,
  sheetOf,
  cast: (play) => play.characters,
};

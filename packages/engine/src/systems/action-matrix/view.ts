import type { SystemView } from '../../kernel/system.ts';
import { evolve } from './evolve.ts';
import { questions } from './questions.ts';
import type { ActionMatrix } from './state.ts';
import { story } from './story.ts';

export const actionMatrixView: SystemView<ActionMatrix> = {
  evolve,
  evolveSecret: {},
  emptySecret: () => ({}),
  story,
  questions,
  cast: (play) => play.characters,
};

import type { SystemView } from '../../kernel/system.ts';
import { emptySecret, evolve, evolveSecret } from './evolve.ts';
import { sheetOf } from './portable.ts';
import { questions } from './questions.ts';
import type { Contests } from './state.ts';
import { story } from './story.ts';

export const contestsView: SystemView<Contests> = {
  evolve,
  evolveSecret,
  emptySecret,
  story,
  questions,
  sheetOf,
  cast: (play) => play.characters,
};

import type { SystemView } from '../../kernel/system.ts';
import { draft } from './draft.ts';
import { evolve } from './evolve.ts';
import { sheetOf } from './portable.ts';
import { questions } from './questions.ts';
import { emptySecret, evolveSecret } from './secrets.ts';
import type { Contests } from './state.ts';
import { story } from './story.ts';

export const contestsView: SystemView<Contests> = {
  evolve,
  draft,
  evolveSecret,
  emptySecret,
  story,
  questions,
  sheetOf,
  cast: (play) => play.characters,
};

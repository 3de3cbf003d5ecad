import type { SystemView } from '../../kernel/system.ts';
import { emptySecret, evolve, evolveSecret } from './evolve.ts';
import { questions } from './questions.ts';
import type { Contests } from './state.ts';
import { story } from './story.ts';

export const contestsView: SystemView<Contests> = {
  evolve,
  evolveSecret,
  emptySecret,
  story,
  questions,
  cast: (play) => play.characters,
};

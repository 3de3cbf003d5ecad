import type { SystemView } from '../../kernel/system.ts';
import { evolve, evolveSecret } from './evolve.ts';
import { questions } from './questions.ts';
import type { TwinDice } from './state.ts';
import { story } from './story.ts';

export const twinDiceView: SystemView<TwinDice> = {
  evolve,
  evolveSecret,
  emptySecret: () => ({ tables: {} }),
  story,
  questions,
  cast: (play) => play.characters,
};

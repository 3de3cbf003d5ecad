import type { SystemView } from '../../kernel/system.ts';
import { evolve, evolveSecret } from './evolve.ts';
import { sheetOf } from './portable.ts';
import { questions } from './questions.ts';
import type { TwinDice } from './state.ts';
import { story } from './story.ts';

export const twinDiceView: SystemView<TwinDice> = {
  evolve,
  evolveSecret,
  emptySecret: () => ({ tables: {} }),
  story,
  questions,
  sheetOf,
  cast: (play) => play.characters,
};

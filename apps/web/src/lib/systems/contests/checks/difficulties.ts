import { CHECK_DICE, DIFFICULTIES } from '@riposte/engine/systems/contests';
import { wordOptions } from '$lib/forms/option.ts';

export const difficultyOptions = wordOptions(DIFFICULTIES).map((option) => ({
  ...option,
  hint: `d${CHECK_DICE[option.value]}`,
}));

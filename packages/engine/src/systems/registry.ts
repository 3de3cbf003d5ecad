import { anySystem, type System } from '#kernel';
import { actionMatrix } from './action-matrix/system.ts';
import { contests } from './contests/system.ts';
import { oddOrEven } from './odd-or-even/system.ts';
import { twinDice } from './twin-dice/system.ts';

/** The rule systems that a narrator can choose. */
export const systems: readonly System[] = [
  anySystem(contests),
  anySystem(twinDice),
  anySystem(actionMatrix),
];

/** The server runs these too, but offers them to nobody. */
export const examples: readonly System[] = [anySystem(oddOrEven)];

import { anySystem, type System } from '../kernel/system.ts';
import { actionMatrix } from './action-matrix/system.ts';
import { contests } from './contests/system.ts';
import { twinDice } from './twin-dice/system.ts';

/** Every rule system that the server runs. */
export const systems: readonly System[] = [
  anySystem(contests),
  anySystem(twinDice),
  anySystem(actionMatrix),
];

import { randomInt } from 'node:crypto';
import type { Dice } from '@riposte/engine';

/** `randomInt` draws from the system's cryptographic generator, without modulo bias. There is no seed to leak. */
export const secureDice: Dice = {
  roll: (sides) => sides.map((most) => randomInt(1, most + 1)),
};

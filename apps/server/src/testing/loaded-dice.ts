import type { Dice } from '@riposte/engine';
import { keyedDice } from '@riposte/engine/proof';
import type { ServerOptions } from '../server.ts';

/** For a server whose dice show a test's faces. They spend their keys as real ones do. */
export const loadedDice = (faces: Pick<Dice, 'roll'>): ServerOptions => ({
  diceFor: (...move) => ({ ...keyedDice(...move), roll: (sides) => faces.roll(sides) }),
});

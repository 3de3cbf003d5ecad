export { Chance } from './chance.ts';
export { fraction, readVectors, type OddsVector } from './vectors.ts';
export { answerRoll, sharedAside, type Sent } from './shared-moves.ts';
export type { RandomPlayer } from './suite.ts';
export { Game, NARRATOR } from './game.ts';
export { sharedCommands } from '../kernel/decide.ts';
export { oddOrEven } from './odd-or-even/system.ts';

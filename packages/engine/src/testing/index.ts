export { SeededRandom } from '../dice/seeded-random.ts';
export { fraction, readVectors, type OddsVector } from './vectors.ts';
export { answerRoll, sharedAside, type Sent } from './shared-moves.ts';
export type { RandomPlayer } from './random-moves.ts';
export { fightByPost, standIn, visitsIn } from './by-post.ts';
export { exampleSheets } from './examples.ts';
export { Game, NARRATOR } from './game.ts';
export { sharedCommands } from '../assembly/system.ts';

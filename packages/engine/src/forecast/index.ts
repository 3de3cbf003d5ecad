export type { Sheet } from '../campaign/documents.ts';
export { SeededRandom } from '../dice/seeded-random.ts';
export * from './difficulty.ts';
export * from './encounter.ts';
export type * from './rules.ts';
export * from './simulation.ts';
export * from './tuning.ts';

export { isFightRunning, openingFor, partyIn } from './sides.ts';

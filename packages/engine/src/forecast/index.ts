export type { Sheet } from '../campaign/papers.ts';
export { Chance } from '../dice/chance.ts';
export * from './difficulty.ts';
export * from './encounter.ts';
export type * from './rules.ts';
export * from './simulation.ts';
export * from './tuning.ts';

export type { OddOrEven } from './state.ts';
export type { OddOrEvenCommand } from './system.ts';
export * from './view.ts';

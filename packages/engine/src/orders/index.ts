export type * from './rules.ts';
export * from './state.ts';

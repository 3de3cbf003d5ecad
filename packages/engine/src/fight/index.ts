export * from './roster.ts';
export * from './state.ts';
export * from './outcome.ts';
export * from './line-up.ts';

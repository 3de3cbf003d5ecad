export * from './roster.ts';
export * from './state.ts';

export * from './commands.ts';
export * from './state.ts';
export * from './morale.ts';

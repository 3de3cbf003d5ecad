export * from './affecting.ts';
export * from './corrections.ts';
export * from './effects.ts';
export * from './events.ts';
export * from './evolve.ts';
export * from './rules.ts';
export * from './state.ts';
export * from './commands.ts';

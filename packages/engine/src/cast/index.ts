export * from './adding.ts';
export * from './editing.ts';
export * from './events.ts';
export * from './evolve.ts';
export * from './faces.ts';
export * from './fields.ts';
export * from './rules.ts';
export * from './state.ts';

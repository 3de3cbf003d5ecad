export * from './actors.ts';
export * from './events.ts';
export * from './journal.ts';
export * from './seats.ts';
export * from './state.ts';

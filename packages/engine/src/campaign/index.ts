export * from './actors.ts';
export * from './events.ts';
export * from './faces/face.ts';
export * from './faces/fitting.ts';
export * from './faces/schema.ts';
export * from './journal.ts';
export * from './seats.ts';
export * from './state.ts';
export { place } from './zones.ts';

// What a client needs. The rules that decide stay out of it, and so off the phone.
export * from './character.ts';
export * from './outcomes.ts';
export * from './portable.ts';
export * from './presets.ts';
export * from './ready-made.ts';
export * from './standing.ts';
export * from './state.ts';
export type { TwinDiceCommand } from './system.ts';
export * from './view.ts';
export * from './wording.ts';

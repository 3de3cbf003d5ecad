// What a client needs. The rules that decide stay out of it, and so off the phone.
export type { Move } from './actions.ts';
export * from './asking.ts';
export * from './character.ts';
export * from './outcomes.ts';
export * from './pilots.ts';
export * from './presets.ts';
export * from './ready-made.ts';
export * from './splits.ts';
export * from './standing.ts';
export * from './state.ts';
export type { ContestsCommand } from './system.ts';
export * from './view.ts';
export * from './weapons.ts';
export * from './wording.ts';

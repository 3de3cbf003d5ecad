// What a client needs. The rules that decide stay out of it, and so off the phone.
export * from './character/character.ts';
export * from './checks/outcomes.ts';
export * from './character/portable.ts';
export * from './checks/presets.ts';
export type { Npc, TwinDicePart } from './setting.ts';
export * from './fight/queries.ts';
export * from './state.ts';
export type { TwinDiceCommand } from './commands.ts';
export * from './view.ts';
export * from './wording.ts';

export * from './downtime/kinds.ts';
export type * from './events.ts';
export * from './harm/scratches.ts';
export * from './harm/risks.ts';

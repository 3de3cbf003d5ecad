// What a client needs. The rules that decide stay out of it, and so off the phone.
export * from './chain/deeds.ts';
export * from './orders/orders.ts';
export * from './orders/reactions.ts';
export * from './prospects.ts';
export * from './chain/asking.ts';
export * from './cues/cued.ts';
export * from './character/character.ts';
export * from './checks/outcomes.ts';
export * from './autopilot/pilots.ts';
export * from './fight/presets.ts';
export type { ContestsPart } from './setting/part.ts';
export * from './character/splits.ts';
export * from './fight/queries.ts';
export * from './fight/usual-foes.ts';
export * from './state.ts';
export type { ContestsCommand } from './commands.ts';
export * from './view.ts';
export * from './character/weapons.ts';
export * from './spells/spell.ts';
export * from './spells/casting.ts';
export * from './fight/alarm.ts';
export type { AnyMove } from './chain/actions.ts';
export * from './wording.ts';

export * from './checks/dice.ts';
export type * from './events.ts';
export * from './setup.ts';

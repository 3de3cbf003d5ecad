// What a client needs. The rules that decide stay out of it, and so off the phone.
export * from './character/character.ts';
export * from './character/matrix.ts';
export * from './checks/outcomes.ts';
export * from './checks/pool.ts';
export * from './checks/stakes.ts';
export * from './harm/foresight.ts';
export * from './harm/wording.ts';

export type { MatrixPart } from './setting.ts';
export * from './setup.ts';
export * from './queries.ts';
export * from './state.ts';
export type * from './events.ts';
export * from './lore/labels.ts';
export * from './wording.ts';
export type { MatrixCommand } from './commands.ts';
export * from './view.ts';
export * from './fight/orders.ts';

export { storedItem } from './events.ts';
export type { Carried } from './files.ts';
export { handOut } from './giving.ts';
export { milestonesLeft } from './milestones.ts';
export { isArming } from './arms.ts';
export { askForNod, isRearming } from './nod.ts';
export type { GearRules } from './rules.ts';
export { trueStash } from './stashes.ts';
export * from './state.ts';

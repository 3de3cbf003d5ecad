export * from './assembly/autopilot.ts';
export * from './assembly/sections.ts';
export * from './assembly/snapshot.ts';
export { STATE_VERSION, storyVersion, type SharedCommand } from './assembly/system.ts';
export type { CharacterOf } from './campaign/actors.ts';
export { documentsOf, type Note, type Reserve, type Sheet } from './campaign/documents.ts';
export { pictureId, picturesIn } from './campaign/pictures.ts';
export { campaignName, personName } from './campaign/seats.ts';
export * from './campaign/state.ts';
export { sheetOrRemoved } from './cast/fields.ts';
export { parseSheets } from './cast/reserves.ts';
export * from './cast/state.ts';
export { evaluate, facesFrom } from './dice/evaluate.ts';
export { NOTATION_LIMITS, parseNotation } from './dice/notation.ts';
export { Random } from './dice/random.ts';
export * from './fight/state.ts';
export { fightTitle } from './fight/story.ts';
export { commitFor, maySee, SHARED_SCREEN, viewFor } from './kernel/audience.ts';
export { differences, isSame } from './kernel/copies.ts';
export { decide, type Decision } from './kernel/decide.ts';
export type * from './kernel/events.ts';
export { evolveState, evolveView, initialState } from './kernel/evolve.ts';
export { id, line, parse } from './kernel/fields.ts';
export { LIMITS } from './kernel/limits.ts';
export { idsOf } from './kernel/lists.ts';
export {
  capitalised,
  FORMER_NARRATOR,
  listed,
  namesOf,
  phrases,
  searchable,
} from './kernel/names.ts';
export { promptsOf } from './kernel/prompts.ts';
export { known, Refusal, refuse, type RefusalCode } from './kernel/refusal.ts';
export * from './kernel/state.ts';
export { passageOf, type Passage } from './kernel/story.ts';
export { diceShown, type StoryLine } from './kernel/story-line.ts';
export type { Command, Dice, System, SystemView } from './kernel/system.ts';
export { partStanding } from './ledger/effects.ts';
export type { ThrowIn } from './ledger/rules.ts';
export * from './ledger/state.ts';

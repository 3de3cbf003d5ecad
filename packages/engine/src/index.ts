export * from './assembly/autopilot.ts';
export * from './assembly/sections.ts';
export * from './assembly/snapshot.ts';
export { STATE_VERSION, storyVersion, type SharedCommand } from './assembly/system.ts';
export * from './autopilot/state.ts';
export { isArming } from './belongings/arms.ts';
export { wholeSheetOf } from './belongings/carrying.ts';
export type { Carried } from './belongings/files.ts';
export * from './belongings/state.ts';
export { goodsInWords } from './belongings/view.ts';
export type { CharacterOf } from './campaign/actors.ts';
export { addresseesAt, mentionedIn } from './campaign/chat/addressees.ts';
export { completionsOf, type Completion } from './campaign/chat/completions.ts';
export {
  documentsOf,
  type Note,
  type Reserve,
  type SealedNote,
  type Sheet,
} from './campaign/documents.ts';
export { hasTable } from './campaign/chat/markdown-tables.ts';
export { messageIn, messageNamedBy, rewritten } from './campaign/chat/messages.ts';
export * from './campaign/faces/face.ts';
export { faceSchema, isPortrait, portraitPrefix } from './campaign/faces/schema.ts';
export * from './campaign/people/state.ts';
export { maySeePicture, pictureId, picturesIn } from './campaign/pictures.ts';
export { campaignName, FIRST_NARRATOR, lookId, personName } from './campaign/seats.ts';
export * from './campaign/state.ts';
export { readTyped } from './campaign/chat/typed.ts';
export { MOST_POSITIONS } from './campaign/zones.ts';
export { sheetOrRemoved } from './cast/fields.ts';
export { groupsOf, type LikeGroup } from './cast/groups.ts';
export { parseSheets } from './cast/reserves.ts';
export * from './cast/state.ts';
export { evaluate, facesFrom } from './dice/evaluate.ts';
export { NOTATION_LIMITS } from './dice/formula.ts';
export { parseNotation } from './dice/notation.ts';
export { Random } from './dice/random.ts';
export { readingOf } from './dice/reading.ts';
export { isInScene, usualLineUp } from './fight/line-up.ts';
export * from './fight/state.ts';
export { endingInWords, fightTitle } from './fight/story.ts';
export { commitFor, maySee, SHARED_SCREEN, viewFor } from './kernel/audience.ts';
export { clipped } from './kernel/clipped.ts';
export { differences, isSame } from './kernel/copies.ts';
export { decide, type Decision } from './kernel/decide.ts';
export type * from './kernel/events.ts';
export { evolveState, evolveView, initialState } from './kernel/evolve.ts';
export { fits, id, line, parse } from './kernel/fields.ts';
export * from './kernel/folding.ts';
export { LIMITS } from './kernel/limits.ts';
export { idsOf } from './kernel/lists.ts';
export { capitalised, FORMER_NARRATOR, listed, namesOf, phrases } from './kernel/names.ts';
export { promptsOf } from './kernel/prompts.ts';
export { known, Refusal, refuse, type RefusalCode } from './kernel/refusal.ts';
export * from './kernel/state.ts';
export { passageOf, type Passage } from './kernel/story.ts';
export { diceShown, type Pictured, type StoryLine } from './kernel/story-line.ts';
export type { Command, Context, Dice, System, SystemView } from './kernel/system.ts';
export { phraseFor, say, type Worded } from './kernel/words.ts';
export { partStanding } from './ledger/effects.ts';
export type { ThrowIn } from './ledger/rules.ts';
export * from './ledger/state.ts';
export { deadlineOf } from './orders/deadline.ts';
export {
  commandFor,
  nextStandIn,
  NOBODY,
  type Attendance,
  type StandIn,
} from './orders/stand-ins.ts';
export * from './orders/state.ts';
export type { OrderRules } from './orders/rules.ts';
export { reactionTo, waitedOn } from './orders/waiting.ts';
export * from './setting/state.ts';

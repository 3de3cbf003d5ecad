export { campaignName, personName } from './campaign/seats.ts';
export { capitalised, FORMER_NARRATOR, listed, searchable } from './campaign/names.ts';
export { controllerOf } from './campaign/state.ts';
export { papersOf, type Note, type Papers, type Reserve, type Sheet } from './campaign/papers.ts';
export { pictureId, picturesIn } from './campaign/pictures.ts';
export { parseSheets } from './campaign/reserves.ts';
export { evaluate, facesFrom, type RolledNotation } from './dice/evaluate.ts';
export { NOTATION_LIMITS, parseNotation } from './dice/notation.ts';
export type {
  Campaign,
  Handout,
  JournalEntry,
  Progress,
  Scene,
  Seat,
  Topic,
} from './campaign/state.ts';
export { Luck } from './dice/luck.ts';
export { commitFor, maySee, SHARED_SCREEN, viewFor } from './kernel/audience.ts';
export { AUTOPILOT, publicView } from './kernel/autopilot.ts';
export type { Command } from './kernel/command.ts';
export { decide, type Decision, type SharedCommand } from './kernel/decide.ts';
export { evolveState, evolveView, initialState, KERNEL_STATE_VERSION } from './kernel/evolve.ts';
export { id, line, parse } from './kernel/fields.ts';
export { promptsOf } from './kernel/prompts.ts';
export { known, Refusal, refuse, type RefusalCode } from './kernel/refusal.ts';
export { tell, type Passage } from './kernel/story.ts';
export type { CastMember, System, SystemView } from './kernel/system.ts';
export type { Context, Dice } from './kernel/table.ts';
export type * from './kernel/types.ts';
export { LIMITS } from './limits.ts';

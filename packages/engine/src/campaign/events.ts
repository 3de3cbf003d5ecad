import * as z from 'zod';
import { id, LIMITS, shape, stored, type EventOf } from '#kernel';
import { LOOK_IDS } from '../places/looks.ts';
import { SETTING_IDS, type Setting } from '../setting/state.ts';
import { faceSchema } from './faces/schema.ts';
import { dossierEvents, peopleEvents } from './people/events.ts';
import { pictureId } from './pictures.ts';
import { preparedFields } from './prepared.ts';

const { name, title, count, flag, boolean } = stored;

const seat = shape({ id, name, claims: id.optional(), watching: flag });
const showing = shape({ id, title, text: stored.passage, picture: pictureId.optional() });
const scene = showing.extend({
  place: name.optional(),
  zones: stored.names.max(LIMITS.zones).optional(),
});
const handout = showing.extend({ text: stored.note });
const during = id.optional();
const person = shape({
  id,
  name,
  text: stored.phrase,
  character: id.optional(),
  face: faceSchema.optional(),
});
const spotlight = z.discriminatedUnion('kind', [
  person.extend({ kind: z.literal('person'), during }),
  handout.extend({ kind: z.literal('handout'), isCut: flag, during }),
]);
/** With the character's name, or "in character", which format 1 stored as part of it. */
const speaker = z.string().max(3 * LIMITS.name);
/** When someone speaks as a character, `name` is the character's and `player` their own. */
/** A `face` is that of someone in the spotlight who is not in the cast. */
const inCharacter = {
  player: name.optional(),
  character: id.optional(),
  face: faceSchema.optional(),
};
const voice = { name: speaker, ...inCharacter };
const circle = { from: speaker, ...inCharacter, to: stored.names };
const seq = z.int32().min(1);
/** Format 1 has no `seat`. `edited` is the `seq` of the latest edit. */
const message = {
  seat: id.optional(),
  text: stored.passage,
  emote: flag,
  edited: seq.optional(),
};
/** With no `text` it is taken back. `from` is its sender, if it was the narrator who did that. */
const change = { message: seq, text: stored.passage.optional(), from: speaker.optional() };
const roll = shape({
  formula: stored.note,
  working: stored.note,
  total: z.number(),
  label: stored.passage,
});

export const journalEntry = shape({
  id,
  title,
  text: stored.passage,
  author: name,
  seat: id,
  revision: count,
  label: name.optional(),
  amended: flag,
  about: shape({ kind: z.enum(['character', 'scene']), id, name: title }).optional(),
});

export const campaignEvents = {
  ...peopleEvents,
  campaignFounded: { name: title, narrator: seat, practice: flag },
  campaignRenamed: { name: title },
  copyOpened: { name: title, unclaimed: stored.ids.optional() },
  seatTaken: { seat },
  seatChanged: { seat, was: seat },
  seatRemoved: { seat: id, name },
  returnAsked: { seat: seat.extend({ was: name.optional() }) },
  returnDeclined: { seat: id },
  seatsMerged: { from: seat, to: seat },
  seatHandedBack: { from: id, to: id, name },
  seatClaimDeclined: { seat: id, name },
  chairHanded: { to: id, name, former: seat },
  /** With no `to`, it is handed to the narrator. */
  characterSeated: {
    character: id,
    seat: id,
    handedOver: shape({ character: name, to: name.optional() }).optional(),
  },
  /** Those who are `gone` can no longer come back, so their faces are forgotten. */
  faceChosen: { characters: stored.ids, face: faceSchema, gone: stored.ids.optional() },
  doorSet: {
    changes: shape({ locked: boolean, spectators: boolean, inviteOnScreen: boolean }).partial(),
  },
  said: { ...voice, ...message },
  messageChanged: change,
  messageStarred: { message: seq, on: boolean },
  rolledOpenly: { ...voice, roll },
  /** `shown` also puts it in the spotlight. */
  handoutGiven: { handout, shown: shape({ during }).optional() },
  handoutWithdrawn: { handout: id },
  spotlightSet: { spotlight, untold: flag },
  spotlightCleared: {},
  progressSet: { progress: shape({ id, title, segments: count, filled: count }) },
  progressRemoved: { progress: id },
  topicAdded: { topic: shape({ id, text: title, treatment: z.enum(['leaveOut', 'offScreen']) }) },
  topicRemoved: { topic: id },
  tablePaused: {},
  tableResumed: {},
  lookSet: { look: z.enum(LOOK_IDS) },
  settingChosen: {
    setting: shape({ id: z.enum(SETTING_IDS), name, revision: seq.optional() }),
    look: z.enum(LOOK_IDS),
    isEdit: flag,
    untold: flag,
  },
  realDiceSet: { on: boolean },
  sceneStarted: { scene },
  sceneChanged: { scene, untold: flag },
  charactersMoved: {
    characters: stored.ids,
    to: name.nullable(),
    forgotten: stored.ids.optional(),
  },
  sceneEnded: { scene: id, title },
  sessionStarted: { number: count, session: shape({ from: count, at: count }) },
  sessionEnded: { number: count, to: count },
  sessionRemoved: { number: count },
  /** `seq` is this commit's. With neither, the recap is told from the story again. */
  recapWritten: { number: count, text: stored.note.optional(), seq: seq.optional() },
  // `untold` leaves the story's line to the rule system that made the change.
  entryWritten: { entry: journalEntry, untold: flag },
  entryRemoved: { entry: id, title, by: name, untold: flag },
};

const writing = { title, text: stored.note };

export const documentEvents = {
  ...dossierEvents,
  noteSaved: { note: shape({ id, ...writing }) },
  noteEdited: { note: id, changes: shape(writing).partial() },
  noteRemoved: { note: id },
  scenePrepared: { scene: scene.extend(preparedFields) },
  scenesOrdered: { order: stored.ids.max(LIMITS.preparedScenes) },
  preparedSceneRemoved: { scene: id },
  /** The sheets are those of a character file, and are checked as one is. */
  reserveHeld: { reserve: shape({ id, title, sheets: z.array(z.object({ name })) }) },
  /** Each system holds it to a schema of its own. */
  settingKept: { yaml: z.string(), setting: z.custom<Setting>() },
  reserveRemoved: { reserve: id },
  handoutSlipped: {
    handout: handout.extend({ to: shape({ seats: stored.ids, names: stored.names }) }),
    untold: flag,
  },
  slippedHandoutWithdrawn: { handout: id },
  whispered: { ...circle, ...message },
  whisperChanged: change,
  noteSealed: { note: shape({ seq, seat: id, from: speaker, handout: id.optional() }) },
  notesOpened: { notes: z.array(seq).max(LIMITS.sealedNotes) },
  rolledInSecret: {
    ...circle,
    roll,
    number: count,
    dice: stored.counts,
    faces: stored.counts,
    key: stored.hash.optional(),
  },
};

export type CampaignEvent = EventOf<typeof campaignEvents>;
export type DocumentEvent = EventOf<typeof documentEvents>;

declare module '../kernel/events.ts' {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  interface SharedEvents<S> {
    campaign: CampaignEvent;
  }
  interface SharedPrivateEvents {
    documents: DocumentEvent;
  }
}

// What a table of Twin Dice stores.
import * as z from 'zod';
import type { StoredShapes } from '#assembly';
import { moraleFields } from '#autopilot';
import { who } from '#cast';
import { id, shape, stored, type EventOf } from '#kernel';
import { FATES, INTENTS, KINDS } from './character/character.ts';
import { OUTCOMES } from './checks/outcomes.ts';
import { ACTIVITIES, TOPICS } from './downtime/kinds.ts';
import { dieChange, sheetFields, span, termFields, twinOf } from './fields.ts';

const { name, title, count, counts, boolean, flag, phrase } = stored;

const intent = z.enum(INTENTS);
const row = shape({ name, from: count, to: count, intent: intent.optional() });
const rows = twinOf(z.array(row));
const hand = shape({ row, sides: count, scratched: counts, count });
const difficulty = shape({ actionDice: count, approachDice: count, harder: boolean });
const asked = difficulty.extend({ action: termFields.action, approach: termFields.approach });
const fate = z.enum(FATES);

const rolled = {
  id,
  who,
  words: phrase,
  action: hand,
  approach: hand,
  harder: boolean,
  faces: twinOf(counts),
  entered: boolean,
  outcome: z.enum(OUTCOMES),
};

/** Someone who cannot take part. With no fate they have left the fight. */
const absent = shape({ name, fate: fate.nullable() });

const reading = z.discriminatedUnion('kind', [
  shape({ kind: z.literal('read'), target: who.nullable() }),
  /** One that `lapsed` had no maker left to make it, so the narrator was not asked. */
  shape({ kind: z.enum(['prevented', 'lapsed']), reason: phrase, absent: absent.optional() }),
]);

/** An attempt on a round's list. */
const entry = shape({
  kind: z.literal('entry'),
  ...rolled,
  intent,
  target: who.nullable(),
  place: count,
  reading: reading.nullable(),
});

const scratch = { kind: z.enum(KINDS), sides: count, face: count };

const result = z.discriminatedUnion('kind', [
  shape({ kind: z.literal('attempt'), ...rolled }),
  entry,
  /** Its `cause` is the entry that dealt it, or null for harm from the world. */
  shape({
    kind: z.literal('harm'),
    id,
    cause: id.nullable(),
    who,
    words: phrase,
    amount: twinOf(count),
    /** The scratches that were still to be rolled when it was voided. */
    owed: z.array(z.enum(KINDS)).optional(),
    /** Those that came from real dice, and so can be corrected (G8). */
    entered: z.array(shape(scratch)).optional(),
  }),
]);

const declaration = shape({
  terms: asked,
  intent,
  target: who.nullable(),
  words: phrase,
  accepted: boolean,
});

/** Something that waits for the narrator's word. */
const request = z.discriminatedUnion('kind', [
  shape({ kind: z.literal('attempt'), id, who, words: phrase, terms: asked.nullable() }),
  shape({
    kind: z.literal('activity'),
    id,
    who,
    words: phrase,
    activity: z.enum(ACTIVITIES),
    change: dieChange,
  }),
  shape({
    kind: z.literal('proposal'),
    id,
    who,
    topic: z.enum(TOPICS),
    title,
    text: stored.passage,
    author: name,
    seat: id,
  }),
]);

const verdict = z.enum([
  'allowed',
  'rolled',
  'approved',
  'accepted',
  'amended',
  'declined',
  'withdrawn',
  'lapsed',
]);

const events = {
  rowsShown: { character: id, rows: twinOf(row).partial() },
  tableReplaced: { name },
  requestMade: { request },
  requestClosed: { request, verdict },
  /** A null declaration sits the round out. */
  attemptDeclared: { who, declaration: declaration.nullable(), overruled: boolean },
  declarationWithdrawn: { who },
  declarationsClosed: {},
  roundListed: { list: z.array(entry) },
  listReordered: { attempts: stored.ids },
  entryRead: { entry, reading },
  /** The list goes back to this entry, or with `onlyLapsed` just to those after it that lapsed. */
  entryReopened: { attempt: id, who, onlyLapsed: flag },
  /** `repeats` are faces that came up first and were already taken. */
  faceScratched: { harm: id, who, ...scratch, repeats: counts, entered: flag },
  characterFell: { harm: id, who, fate },
  downtimeStarted: { span: shape(span) },
  downtimeEnded: { span: shape(span) },
};

/** For the narrator alone (T10). */
const secretEvents = {
  tableWritten: { characters: stored.ids, rows },
  tableDiscarded: { character: id },
};

const purpose = z.discriminatedUnion('kind', [
  /** With no pair in its terms, an attempt table supplies one. */
  shape({ kind: z.literal('attempt'), words: phrase, terms: z.union([asked, difficulty]) }),
  shape({ kind: z.literal('round') }),
  shape({ kind: z.literal('harm'), harm: id, owed: z.array(z.enum(KINDS)), repeats: counts }),
]);

export const storedShapes: StoredShapes = {
  pilot: moraleFields,
  events: { ...events, ...secretEvents },
  sheet: { ...sheetFields, shown: rows.nullable() },
  result,
  purpose,
  setup: { playersRollAtOnce: boolean },
};

type OfKind<All extends { kind: string }, Kind> = Extract<All, { kind: Kind }>;

export type Event = EventOf<typeof events>;
export type SecretEvent = EventOf<typeof secretEvents>;
export type Purpose = z.output<typeof purpose>;
export type PurposeOf<Kind> = OfKind<Purpose, Kind>;
export type TwinDiceResult = z.output<typeof result>;
export type Attempt = OfKind<TwinDiceResult, 'attempt'>;
export type Entry = OfKind<TwinDiceResult, 'entry'>;
export type Harm = OfKind<TwinDiceResult, 'harm'>;
export type Absent = z.output<typeof absent>;
export type Reading = z.output<typeof reading>;
export type Declaration = z.output<typeof declaration>;
export type Request<Kind = unknown> = OfKind<z.output<typeof request>, Kind>;
export type Verdict = z.output<typeof verdict>;
export type Span = z.output<z.ZodObject<typeof span>>;
export type DieChange = NonNullable<z.output<typeof dieChange>>;

import type { Table } from '../../kernel/table.ts';
import type { CharacterId, SeatId, View } from '../../kernel/types.ts';
import type { AttemptTable, Character, Fate, Intent, Kind, Sides, Twin } from './character.ts';
import type { Event, SecretEvent } from './events.ts';
import type { Difficulty, Outcome, Prospect, Terms } from './outcomes.ts';

/** A character as an event names them, which outlasts their sheet. */
export type Who = Pick<Character, 'id' | 'name' | 'role'>;

export interface Attempt extends Prospect {
  id: string;
  who: Who;
  words: string;
  faces: Twin<number[]>;
  entered: boolean;
  outcome: Outcome;
  void: boolean;
}

export interface Declaration {
  terms: Terms;
  intent: Intent;
  target: Who | null;
  words: string;
  accepted: boolean;
}

export type Reading =
  | { kind: 'read'; target: Who | null }
  | { kind: 'prevented'; reason: string }
  /** Its maker was no longer there to make it, so the narrator was not asked. */
  | { kind: 'lapsed'; reason: string };

/** An attempt on a round's list. */
export interface Entry extends Attempt {
  intent: Intent;
  target: Who | null;
  place: number;
  reading: Reading | null;
}

export interface Combat {
  id: string;
  title: string;
  round: number;
  fighters: CharacterId[];
  latecomers: CharacterId[];
  phase: 'declaring' | 'rolling' | 'reading';
  /** Null for someone who sits the round out. */
  declared: Record<CharacterId, Declaration | null>;
  list: Entry[];
  /** Counts changes to what the narrator is looking at, so that a stale tap is refused. */
  revision: number;
}

export interface Harm {
  id: string;
  target: Who;
  /** The entry that dealt it, or null for harm from the world. */
  attempt: string | null;
  cause: string;
  amount: Twin<number>;
  faces: Twin<number[]>;
  fate: Fate | null;
}

export const UNITS = ['day', 'week', 'month'] as const;
export const ACTIVITIES = ['recover', 'train', 'buy', 'seek', 'other'] as const;
export const TOPICS = ['fact', 'person', 'place', 'thing'] as const;
export type Activity = (typeof ACTIVITIES)[number];
export type Topic = (typeof TOPICS)[number];

export interface Span {
  count: number;
  unit: (typeof UNITS)[number];
}

export interface DieChange {
  kind: Kind;
  sides: Sides;
}

export type Asked =
  | { kind: 'attempt'; words: string; terms: Terms | null }
  | { kind: 'activity'; words: string; activity: Activity; change: DieChange | null }
  | { kind: 'proposal'; topic: Topic; title: string; text: string; author: string; seat: SeatId };

/** Something that waits for the narrator's word. */
export type Request<Of extends Asked['kind'] = Asked['kind']> = Extract<Asked, { kind: Of }> & {
  id: string;
  who: Who;
};

export interface Play {
  characters: Record<CharacterId, Character>;
  requests: Request[];
  /** The latest attempts outside a round's list, oldest first. */
  results: Attempt[];
  /** This round's harm, and the world's if nothing has been rolled since. */
  harms: Harm[];
  combat: Combat | null;
  downtime: Span | null;
}

export type Question =
  | { kind: 'attempt'; request: string }
  | { kind: 'activity'; request: string }
  | { kind: 'proposal'; request: string }
  | { kind: 'declare'; character: CharacterId }
  | { kind: 'accept' }
  | { kind: 'read'; attempt: string }
  | { kind: 'roundOver' };

export type Purpose =
  /** With no pair in its terms, an attempt table supplies one. */
  | { kind: 'attempt'; words: string; terms: Terms | Difficulty }
  | { kind: 'round' }
  /** `repeats` are faces that came up for this scratch and were already taken. */
  | { kind: 'harm'; harm: string; owed: Kind[]; repeats: number[] };

export interface TwinDice {
  setup: { playersRollAtOnce: boolean };
  play: Play;
  secret: { tables: Record<CharacterId, AttemptTable> };
  event: Event;
  secretEvent: SecretEvent;
  question: Question;
  purpose: Purpose;
}

export type TwinDiceTable = Table<TwinDice>;
export type TwinDiceView = View<TwinDice>;
export type PurposeOf<Of extends Purpose['kind']> = Extract<Purpose, { kind: Of }>;

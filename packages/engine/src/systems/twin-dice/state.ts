import type { PlayWith } from '#assembly';
import type { Roster } from '#fight';
import type { CharacterId, Table, View, Worded } from '#kernel';
import type { AttemptTable, Character } from './character/character.ts';
import type {
  Declaration,
  Entry,
  Event,
  Purpose,
  Request,
  SecretEvent,
  Span,
  TwinDiceResult,
} from './events.ts';

export interface Combat extends Roster {
  phase: 'declaring' | 'rolling' | 'reading';
  /** Null for someone who sits the round out. */
  declared: Record<CharacterId, Declaration | null>;
  list: (Entry & { void?: true })[];
  /** Counts changes to what the narrator is looking at, so that a stale tap is refused. */
  revision: number;
}

export interface Play extends PlayWith<Character, Combat, TwinDiceResult> {
  requests: Request[];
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

export interface TwinDice {
  setup: Worded & { playersRollAtOnce: boolean };
  play: Play;
  secret: { tables: Record<CharacterId, AttemptTable> };
  event: Event;
  secretEvent: SecretEvent;
  question: Question;
  purpose: Purpose;
  result: TwinDiceResult;
}

export type TwinDiceTable = Table<TwinDice>;
export type TwinDiceView = View<TwinDice>;

import type { PlayWith } from '#assembly';
import type { Roster } from '#fight';
import type { CharacterId, SeatId, Table, Thrown, View } from '#kernel';
import type { Character } from './character/character.ts';
import type { ContestRole } from './checks/dice.ts';
import type {
  ChainContest,
  ChainResult,
  ContestsResult,
  Cues,
  Entrant,
  Event,
  Initiative,
  Intent,
  Link,
  Moment,
  Outcome,
  Purpose,
  SecretEvent,
  Terms,
  Totals,
} from './events.ts';
import type { Setup } from './setup.ts';

export type PartyId = string;

export type KeptThrow = Thrown & { link: number };

export interface Chain {
  id: string;
  links: Link[];
  /** In order of resolution. Only the last can be undecided. */
  contests: ChainContest[];
  /** Dice and bids from before a correction, used again if the same two links meet. */
  remembered: ChainContest[];
  /** Real dice that were in when a correction cut their contest short. */
  keptThrows: KeptThrow[];
  began: Moment;
  /** The pressure under which it first resolved, which a second reading keeps. */
  pressure?: number;
  resolved: boolean;
}

export interface Party {
  id: PartyId;
  name: string;
  out?: 'routed' | 'conceded';
  how?: 'fled' | 'yielded';
  /** Who yielded for it, if they had words for it. */
  by?: string;
  words?: string;
}

export type Step =
  | { kind: 'between' }
  | { kind: 'rolling' }
  | { kind: 'turn'; character: CharacterId }
  | { kind: 'window'; answered: CharacterId[] }
  | { kind: 'claim'; character: CharacterId }
  | { kind: 'support'; role: ContestRole }
  | { kind: 'bids'; energy: Record<ContestRole, number>; sealed: ContestRole[] };

/** A bid that everyone has seen, with what its bidder knew. */
export interface ShownBid {
  party?: PartyId;
  bid: number;
  /** The highest opposing bid that a bid of 0 would have beaten. */
  lead: number;
  energy: number;
  rivalEnergy: number;
}

/** A complex contest (C8). */
export interface Contest extends Terms, Roster<Entrant> {
  parties: Party[];
  /** They are in no party, and have no place in the order (C28). */
  obstacles: CharacterId[];

  /** Rank 1 first. */
  order: Initiative[];
  /** The next round's initiative, when a correction has gone back past its roll. */
  keptOrder: Initiative[];
  /** Those who still have their action. */
  ready: CharacterId[];
  /** Those who were removed, or whose party fell, each with the round of the next action that is theirs. */
  away: Record<CharacterId, number>;
  step: Step;
  /** The latest round in which each seat said "Not this round" (C21). */
  sittingOut?: Record<SeatId, number>;
  /** The current chain, or the latest. */
  chain: Chain | null;
  /** What voiding the latest chain gave back, in case it is put back. */
  voided: { chain: string; spent: CharacterId[]; routed: PartyId[] } | null;
  lastWinner: PartyId | null;
  /** The latest few, newest first, in which cunning bidders look for habits (C17). */
  shown: ShownBid[];
  outcome: Outcome | null;
}

/** Something settled outside a chain (C4 to C6). */
export type Trial = Exclude<ContestsResult, ChainResult>;

export interface Play extends PlayWith<Character, Contest, ContestsResult> {
  totals: Record<SeatId, Totals>;
  /** For each character who has been in a contest, the step at which their last one ended. */
  fought: Record<CharacterId, number>;
  /** Counts the steps of all contests. Prompts and secrets name the step they belong to. */
  steps: number;
}

export interface Secret {
  step: number;
  /** True for a claim in the window. */
  answers: Record<CharacterId, boolean>;
  /** Only ever in the server's compartment. */
  seals: Partial<Record<ContestRole, number>>;
  /** The moves that claims carry. Only ever in the server's compartment. */
  claimed?: Record<CharacterId, Intent>;
  /** The narrator's. Unlike the rest, they outlast a step. */
  cues?: Cues;
}

export type Question =
  | { kind: 'turn'; character: CharacterId }
  | { kind: 'claim'; character: CharacterId }
  | { kind: 'window'; characters: CharacterId[] }
  | { kind: 'support'; character: CharacterId; role: ContestRole }
  | { kind: 'bid'; character: CharacterId; role: ContestRole; most: number };

export interface Contests {
  setup: Setup;
  play: Play;
  secret: Secret;
  event: Event;
  secretEvent: SecretEvent;
  question: Question;
  purpose: Purpose;
  result: ContestsResult;
}

export type ContestsTable = Table<Contests>;
export type ContestsView = View<Contests>;

import type { Table } from '../../kernel/table.ts';
import type { CharacterId, SeatId, Thrown, View } from '../../kernel/types.ts';
import type { Attribute, Character, Standing } from './character.ts';
import type { Event, SecretEvent } from './events.ts';
import type { Difficulty } from './outcomes.ts';
import type { Pilot } from './pilots.ts';
import type { ActionPreset, ContestKind } from './presets.ts';
import type { Weapon } from './weapons.ts';

export type PartyId = string;

/** When a seat is asked whether to interrupt (C21). `rivals` means about other parties' actions. */
export const ASK_LEVELS = ['always', 'rivals', 'party', 'self'] as const;
export type AskLevel = (typeof ASK_LEVELS)[number];

export interface Setup {
  weapons: Weapon[];
  /** 0 turns the window's clock off. */
  windowSeconds: number;
  asking: Record<SeatId, AskLevel>;
  pilots: Record<CharacterId, Pilot>;
}

/** Someone as they were when they acted. It outlasts their sheet. */
export interface Who {
  id: CharacterId;
  name: string;
  standing: Standing;
}

export type Fate = 'succeeded' | 'foiled' | 'failed' | 'void';

/** One announced action. Each link after the first contests the link before it. */
export interface Link {
  actor: Who;
  target: Who | null;
  text: string;
  attribute: Attribute;
  die: number;
  hostile: boolean;
  weapon?: string;
  effect?: ActionPreset['effect'];
  damage?: number;
  healing?: number;
  condition?: string;
  /** C12. The face is kept so that a correction reads it again. */
  check?: { difficulty: Difficulty; face?: number };
  /** Those who gave up their chance to contest it. */
  passed: CharacterId[];
  fate?: Fate;
}

/** One half of a simple contest. */
export interface Side {
  who: Who;
  attribute: Attribute;
  score: number;
  die: number;
  /** Two faces when taunted (C16). */
  faces: number[];
  entered: boolean;
  support?: 'offered' | 'kept' | 'rerolled';
  /** The face that counts. */
  face: number;
  /** Set at the reveal. */
  bid?: number;
}

export const ROLES = ['actor', 'contester'] as const;
export type Role = (typeof ROLES)[number];

export interface SimpleContest extends Record<Role, Side> {
  winner?: Role;
}

export interface ChainContest extends SimpleContest {
  /** The contester's link. The actor's is the one before it. */
  link: number;
}

/** What play did to one character. Numbers are differences, so that it can be reversed later (G3). */
export interface Change {
  character: CharacterId;
  health?: number;
  energy?: number;
  supported?: boolean;
  taunted?: boolean;
  withdrawn?: boolean;
  condition?: { name: string; held: boolean };
}

export interface Initiative {
  character: CharacterId;
  face: number;
  total: number;
}

/** Where the round stood when a chain began. */
export interface Moment {
  round: number;
  order: Initiative[];
  ready: CharacterId[];
  routed: PartyId[];
  lastWinner: PartyId | null;
}

export type KeptThrow = Thrown & { link: number };

export interface Chain {
  id: string;
  links: Link[];
  /** In order of resolution. Only the last can be undecided. */
  contests: ChainContest[];
  /** Dice and bids from before a correction, used again if the same two links meet. */
  remembered: ChainContest[];
  /** Real dice that were in when a correction cut their contest short. */
  keptThrows?: KeptThrow[];
  changes: Change[];
  began: Moment;
  resolved: boolean;
}

export interface Party {
  id: PartyId;
  name: string;
  out?: 'routed' | 'conceded';
}

export interface Entrant {
  party: PartyId;
  energy: number;
  /** The round in which they enter. */
  from: number;
  withdrawn: boolean;
  supported: boolean;
  taunted: boolean;
}

export type Step =
  | { kind: 'between' }
  | { kind: 'rolling' }
  | { kind: 'turn'; character: CharacterId }
  | { kind: 'window'; answered: CharacterId[] }
  | { kind: 'claim'; character: CharacterId }
  | { kind: 'support'; role: Role }
  | { kind: 'bids'; energy: Record<Role, number>; sealed: Role[] };

export interface Terms {
  kind: ContestKind;
  title: string;
  stakes: string;
  /** 0 when the house rule is off. */
  pressure: number;
}

export interface Outcome {
  winner: PartyId | null;
  by: 'rout' | 'concession' | 'narrator';
}

/** A complex contest (C8). */
export interface Contest extends Terms {
  parties: Party[];
  entrants: Record<CharacterId, Entrant>;
  round: number;
  /** Rank 1 first. */
  order: Initiative[];
  /** The next round's initiative, when a correction has gone back past its roll. */
  keptOrder: Initiative[];
  /** Those who still have their action. */
  ready: CharacterId[];
  step: Step;
  /** The current chain, or the latest. */
  chain: Chain | null;
  lastWinner: PartyId | null;
  outcome: Outcome | null;
}

interface Trial {
  who: Who;
  attribute: Attribute;
  score: number;
  success: boolean;
}

export type Bound = 'atLeast' | 'atMost';

/** Something settled outside a chain (C4 to C6). */
export type Result = { id: string; about: string; void?: boolean } & (
  | ({ kind: 'gate'; bound: Bound; limit: number } & Trial)
  | ({ kind: 'check'; difficulty: Difficulty; face: number; entered: boolean } & Trial)
  | ({ kind: 'contest' } & SimpleContest)
);

export interface Totals {
  physical: number;
  mental: number;
  /** How many times this seat has rolled for the character it is making. */
  attempt: number;
}

export interface Play {
  characters: Record<CharacterId, Character>;
  totals: Record<SeatId, Totals>;
  /** The latest few, oldest first. */
  results: Result[];
  contest: Contest | null;
  /** Counts the steps of all contests. Prompts and secrets name the step they belong to. */
  steps: number;
}

export interface Secret {
  step: number;
  /** True for a claim, false for any other answer to the window. */
  answers: Record<CharacterId, boolean>;
  /** Only ever in the server's compartment. */
  seals: Partial<Record<Role, number>>;
}

export type Question =
  | { kind: 'turn'; character: CharacterId }
  | { kind: 'claim'; character: CharacterId }
  | { kind: 'window'; characters: CharacterId[] }
  | { kind: 'support'; character: CharacterId; role: Role }
  | { kind: 'bid'; character: CharacterId; role: Role; most: number };

export interface Contender {
  character: CharacterId;
  attribute: Attribute;
}

export type Purpose =
  | { kind: 'check'; attribute: Attribute; difficulty: Difficulty; about: string }
  | ({ kind: 'simpleContest'; about: string } & Record<Role, Contender>)
  | { kind: 'initiative' | 'chainContest' | 'reroll' | 'linkCheck'; step: number };

export interface Contests {
  setup: Setup;
  play: Play;
  secret: Secret;
  event: Event;
  secretEvent: SecretEvent;
  question: Question;
  purpose: Purpose;
}

export type ContestsTable = Table<Contests>;
export type ContestsView = View<Contests>;

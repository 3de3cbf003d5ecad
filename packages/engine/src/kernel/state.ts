// The state of a table. The kernel declares only the fields that it reads. The folders above it add
// theirs to the interfaces marked "open", so that it needs to know none of them.
import type { Worded } from './words.ts';

export type SeatId = string;
export type CharacterId = string;

/** Stands in for a seat in the prompts of characters on autopilot. No seat has this id. */
export const AUTOPILOT = 'autopilot';

/** Open. What every rule system shares. Public, and never rewound by undo. */
export interface Campaign {
  narrator: SeatId;
  seats: Record<SeatId, Seat>;
  /** Seats that came with a copy, and that nobody has claimed yet. */
  unclaimed: SeatId[];
  /** Characters that a player runs. The narrator runs all the others. */
  players: Record<CharacterId, SeatId>;
  paused: boolean;
  realDice: boolean;
}

export interface Seat {
  id: SeatId;
  name: string;
  /** The seat that this person says was theirs, until the narrator answers. */
  claims?: SeatId;
  /** A spectator. */
  watching?: true;
}

/** Open. What one person or the narrator keeps to themselves. Never rewound by undo. */
export interface Documents {
  notes: { id: string; title: string; text: string }[];
}

/** Open. What every character has, whatever the system. */
export interface CastMember {
  id: CharacterId;
  name: string;
}

/** Open. The part of play that every system has. */
export interface SharedPlay {
  characters: Record<CharacterId, CastMember>;
}

/** The shapes that a rule system plugs in. All of them are plain JSON. */
export interface Shapes {
  /** Table settings and preferences. Public, and never rewound by undo. */
  setup: object & Worded;
  /** Sheets and pending play. Public, and rewound by undo. */
  play: SharedPlay;
  /** What one compartment knows that the others may not. Rewound by undo. */
  secret: object;
  event: { type: string };
  secretEvent: { type: string };
  /** The system's own part of a prompt. */
  question: { kind: string };
  /** Why dice are being rolled: enough to carry on once the faces are known. */
  purpose: { kind: string };
}

/** One character's dice in a roll. */
export interface Throw {
  character: CharacterId;
  /** The number of sides of each die. */
  dice: number[];
  /** The chance of success, shown on the roll button. */
  chance?: number;
}

export interface Thrown extends Throw {
  faces: number[];
  /** The faces came from real dice (G8). */
  entered: boolean;
}

/** A roll that waits for a tap or for real dice. */
export interface WaitingRoll<S extends Shapes = Shapes> {
  id: string;
  purpose: S['purpose'];
  /** Asked for by someone, so it waits for a tap and the narrator can call it off. */
  called: boolean;
  throws: (Throw | Thrown)[];
}

export interface Clock {
  /** Names the wait that is being timed. */
  key: string;
  length: number;
  /** A time while the clock runs, else null and `left` holds what remains, if that is not all of it. */
  deadline: number | null;
  left?: number;
  held?: boolean;
  /** By post, the prompts whose deadline it is. */
  prompts?: string[];
}

/** The promise of the key that the next roll will use. */
export interface Seal {
  /** How many keys have been used since the table's secret was made. */
  number: number;
  hash: string;
}

/** Everything one viewer knows. The server's copy holds every compartment. */
export interface View<S extends Shapes = Shapes> {
  seq: number;
  campaign: Campaign;
  setup: S['setup'];
  play: S['play'];
  rolls: WaitingRoll<S>[];
  /** Keyed by "server", "narrator" or a seat's id. */
  secrets: Record<string, S['secret']>;
  /** Keyed by "narrator" or a seat's id. */
  documents: Record<string, Documents>;
  clock: Clock | null;
  draws: number;
  seal: Seal | null;
  undos: number;
  /** The commits that undo can still take back, oldest first. */
  undoable: number[];
}

export type Rewind<S extends Shapes = Shapes> = Pick<View<S>, 'play' | 'rolls' | 'secrets'>;

export interface State<S extends Shapes = Shapes> extends View<S> {
  /** Play as it stood before each of the `undoable` commits. */
  rewinds: Rewind<S>[];
}

/** What a system is asking of one seat. */
export interface Asking {
  /** The same for as long as the question is, and never used for another. */
  key: string;
  seat: SeatId;
  /** `who` and `doing` complete "Waiting for Wren to bid". */
  who: string;
  doing: string;
  /** The characters that it is about, where `who` is not one name. */
  names?: string[];
  /** The seat may answer, but the table does not wait for it. */
  optional?: boolean;
}

export interface RollQuestion extends Throw {
  kind: 'roll';
  roll: string;
  index: number;
  called: boolean;
  /** What the roll is for, such as "Initiative". */
  label: string;
}

export type Prompt<S extends Shapes = Shapes> = (S['question'] | RollQuestion) &
  Omit<Asking, 'key'> & { id: string };

export const controllerOf = (campaign: Campaign, character: CharacterId): SeatId =>
  campaign.players[character] ?? campaign.narrator;

import type { PaperEvent, Papers } from '../campaign/papers.ts';
import type { Campaign, CampaignEvent } from '../campaign/state.ts';

export type SeatId = string;
export type CharacterId = string;

/** Who may see an event. A list of seats is fixed when the event is written. */
export type Audience = 'everyone' | PrivateAudience;
export type PrivateAudience = 'narrator' | 'server' | readonly SeatId[];

/** The shapes a rule system plugs into the kernel. All of them are plain JSON. */
export interface Shapes {
  /** Table settings and preferences. Public, and never rewound by undo. */
  setup: object;
  /** Sheets and pending play. Public, and rewound by undo. */
  play: object;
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
  /** What the roll is for, such as "Initiative". */
  label: string;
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
  /** A time while the clock runs, else null and `left` holds what remains. */
  deadline: number | null;
  left: number;
  held: boolean;
}

/** The promise of the key that the next roll will use. */
export interface Seal {
  /** How many keys have been used since the table's secret was made. */
  number: number;
  hash: string;
}

/** A commit's key, and the hash of the one after it. */
export interface SpentKey {
  key: string;
  next: string;
}

/** Whose dice a draw holds, in order. A lot is nobody's. */
export type Whose = [seat: SeatId, dice: number][];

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
  papers: Record<string, Papers>;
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

/** The first of the server's draws in a commit carries the key to all of them. */
export interface DiceDrawn extends Partial<SpentKey> {
  type: 'diceDrawn';
  number: number;
  dice: number[];
  faces: number[];
  whose?: Whose;
  enteredFor?: string;
}

export type KernelEvent<S extends Shapes = Shapes> =
  | DiceDrawn
  | { type: 'diceHidden'; number: number; by: string; next?: string }
  | { type: 'diceSealed'; next: string; restored?: true }
  | { type: 'rollAsked'; roll: WaitingRoll<S> }
  | { type: 'throwMade'; roll: string; index: number; faces: number[]; entered: boolean }
  | { type: 'rollClosed'; roll: string; calledOff?: string }
  | { type: 'clockSet'; clock: Clock | null }
  | { type: 'setupChanged'; changes: Partial<S['setup']>; note?: string }
  | { type: 'narratorStoodIn'; who: string }
  | { type: 'stepUndone'; step: number; play: S['play']; rolls: WaitingRoll<S>[] };

export interface SecretRestored<S extends Shapes = Shapes> {
  type: 'secretRestored';
  secret: S['secret'];
}

export type PublicEvent<S extends Shapes = Shapes> = KernelEvent<S> | CampaignEvent | S['event'];
export type PrivateEvent<S extends Shapes = Shapes> =
  SecretRestored<S> | PaperEvent | S['secretEvent'];
export type Addressed<S extends Shapes = Shapes> = [
  to: Audience,
  event: PublicEvent<S> | PrivateEvent<S>,
];

/** What one command did. */
export interface Commit<S extends Shapes = Shapes> {
  seq: number;
  events: Addressed<S>[];
  /** Undo can take back a `step`, and never passes a `stop` (G2). */
  undo?: 'step' | 'stop';
}

/** What a system is asking of one seat. */
export interface Asking {
  /** The same for as long as the question is, and never used for another. */
  key: string;
  seat: SeatId;
  /** `who` and `doing` complete "Waiting for Wren to bid". */
  who: string;
  doing: string;
  /** The seat may answer, but the table does not wait for it. */
  optional?: boolean;
}

export type KernelQuestion = { kind: 'roll'; roll: string; index: number; called: boolean } & Throw;
export type Prompt<S extends Shapes = Shapes> = (S['question'] | KernelQuestion) &
  Omit<Asking, 'key'> & { id: string };

export interface StoryLine {
  /** A `speech`'s text and a `scene`'s lead are Markdown. Everything else is plain. */
  kind: 'heading' | 'scene' | 'speech' | 'action' | 'result' | 'override' | 'note';
  /** The small line above the text: a speaker, or the sums behind a result. */
  lead?: string;
  text: string;
  dice?: { sides: number; face: number }[];
  picture?: string;
  /** Set on a line that not everyone sees. */
  isPrivate?: boolean;
  /** The part of a session's recap that the line belongs in. */
  recap?: 'scenes' | 'contests' | 'wounds' | 'canon';
  /** Once `reversed`, the recap drops the wounds and endings since the exchange was `begun`. */
  exchange?: 'begun' | 'reversed';
}

/** One function for each type of event. */
export type ByType<Event extends { type: string }, Before extends unknown[], Result> = {
  [Type in Event['type']]: (...args: [...Before, event: Extract<Event, { type: Type }>]) => Result;
};

/** Looks up an event's function. TypeScript cannot tie the key to the event, hence the cast. */
export function handlerFor<Before extends unknown[], Result>(
  handlers: object,
  event: { type: string },
): ((...args: [...Before, event: { type: string }]) => Result) | undefined {
  return (handlers as Record<string, never>)[event.type];
}

import type { Clock, SeatId, Shapes, WaitingRoll } from './state.ts';

/** Who may see an event. A list of seats is fixed when the event is written. */
export type Audience = 'everyone' | PrivateAudience;
export type PrivateAudience = 'narrator' | 'server' | readonly SeatId[];

/** A commit's key, and the hash of the one after it. */
export interface SpentKey {
  key: string;
  next: string;
}

/** Whose dice a draw holds, in order. A lot is nobody's. */
export type Whose = [seat: SeatId, dice: number][];

/** The first of the server's draws in a commit carries the key to all of them. */
export interface DiceDrawn extends Partial<SpentKey> {
  type: 'diceDrawn';
  number: number;
  dice: number[];
  faces: number[];
  whose?: Whose;
  enteredFor?: string;
}

export interface SetupChanged<Setup> {
  type: 'setupChanged';
  changes: Partial<Setup>;
  /** What was put on or taken off a list, where `changes` alone does not show it. `by` is a player who did it, and `played` marks players' characters. */
  about?: { names: string[]; on: boolean; by?: string; played?: true };
  /** The story passes over it. */
  untold?: true;
}

export type KernelEvent<S extends Shapes = Shapes> =
  | DiceDrawn
  | SetupChanged<S['setup']>
  | { type: 'diceHidden'; number: number; by: string; next?: string }
  | { type: 'diceSealed'; next: string; restored?: true }
  | { type: 'rollAsked'; roll: WaitingRoll<S> }
  | { type: 'throwMade'; roll: string; index: number; faces: number[]; entered: boolean }
  | { type: 'rollClosed'; roll: string; calledOff?: string }
  | { type: 'clockSet'; clock: Clock | null }
  | { type: 'narratorStoodIn'; names: string[] }
  | { type: 'stepUndone'; step: number };

/** After an import the server knows only what the narrator does. */
export interface SecretsReopened {
  type: 'secretsReopened';
}

/** Sent along with an undo and never stored, since a phone keeps no earlier states. */
export type RestoredView<S extends Shapes = Shapes> =
  | { type: 'playRestored'; play: S['play']; rolls: WaitingRoll<S>[] }
  | { type: 'secretRestored'; secret: S['secret'] };

/** Open. The public events that every system has, by the folder that writes them. */
export interface SharedEvents<S extends Shapes> {
  kernel: KernelEvent<S>;
}

/** Open. The same for private events. */
export interface SharedPrivateEvents {
  kernel: SecretsReopened;
}

export type SharedEvent<S extends Shapes = Shapes> = SharedEvents<S>[keyof SharedEvents<S>];
export type PublicEvent<S extends Shapes = Shapes> = SharedEvent<S> | S['event'];
export type PrivateEvent<S extends Shapes = Shapes> =
  SharedPrivateEvents[keyof SharedPrivateEvents] | S['secretEvent'];

export type Addressed<S extends Shapes = Shapes> = [
  to: Audience,
  event: PublicEvent<S> | PrivateEvent<S> | RestoredView<S>,
];

/** What one command did. */
export interface Commit<S extends Shapes = Shapes> {
  seq: number;
  events: Addressed<S>[];
  /** Undo can take back a `step`, and never passes a `stop` (G2). */
  undo?: 'step' | 'stop';
}

/** One function for each type of event. */
export type ByType<Event extends { type: string }, Before extends unknown[], Result> = {
  [Type in Event['type']]: (...args: [...Before, event: Extract<Event, { type: Type }>]) => Result;
};

/** The same once the types are forgotten. TypeScript cannot tie a key to its event. */
export type Handlers<Before extends unknown[], Result> = Record<
  string,
  ((...args: [...Before, event: { type: string }]) => Result) | undefined
>;

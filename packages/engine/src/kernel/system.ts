// All that the kernel asks of a rule system, and all that it offers one.
import type { z } from 'zod';
import type {
  Commit,
  Handlers,
  PrivateAudience,
  PrivateEvent,
  PublicEvent,
  SharedEvent,
  SpentKey,
} from './events.ts';
import type {
  Asking,
  Campaign,
  CastMember,
  CharacterId,
  Clock,
  Documents,
  SeatId,
  Shapes,
  State,
  Throw,
  Thrown,
  View,
  WaitingRoll,
} from './state.ts';
import type { StoryLine } from './story-line.ts';

/** The only source of chance. Returns one face for each die, from 1 to its sides. */
export interface Dice {
  roll(sides: readonly number[]): number[];
  /** Dice that can be checked give their key, to the first draw that asks. */
  spendKey?(): SpentKey | undefined;
}

export interface Context {
  /** A seat, or null when the server itself acts. */
  actor: SeatId | null;
  now: number;
  dice: Dice;
  /** The earlier commit that the command names. The story is not in the state, so the server reads it from the log. */
  recalled?: Commit;
}

/** One command's working copy of a campaign. Each event is applied as it is written, so rules read on from it. */
export interface Table<S extends Shapes = Shapes> {
  readonly system: System<S>;
  readonly context: Context;
  readonly state: State<S>;
  readonly play: S['play'];
  readonly setup: S['setup'];
  readonly campaign: Campaign;
  /** Every secret there is, as the server knows it. */
  readonly secret: S['secret'];
  readonly byNarrator: boolean;
  readonly hasDrawn: boolean;
  /** False in a forecast, which has no use for events that change nothing. */
  readonly isWatched: boolean;
  /** Writes an event that everyone sees. */
  announce(event: PublicEvent<S>): void;
  /** Writes an event that only `audience` sees. */
  confide(audience: PrivateAudience, event: PrivateEvent<S>): void;
  /** Confides what the server holds already. It makes no step for undo, which would show everyone that there was something to tell. */
  passOn(audience: PrivateAudience, event: PrivateEvent<S>): void;
  /** Marks this commit as a reveal, which undo never passes (G2). Rolls mark themselves. */
  stopUndo(): void;
  /** Marks a change that undo leaves alone. If play changes too, undo stops, since it could take back only half. */
  outlastUndo(): void;
  /** An id that is never used again in this campaign, even after an undo. */
  newId(letter: string): string;
}

/** Who may send a command: `anyone` who plays or narrates, anyone `seated` (spectators too), the narrator, or the server itself. */
export type Sender = 'anyone' | 'seated' | 'narrator' | 'server';

export interface Command {
  type: string;
  /** The prompt that this command answers. */
  prompt?: string;
}

export interface CommandRule<S extends Shapes = Shapes, Input = unknown> {
  by: Sender;
  /** The kinds of prompt it answers. Only the prompt's seat, or the narrator, may then send it. */
  answers?: readonly string[];
  fields: z.ZodType<unknown, Input>;
  decide(table: Table<S>, fields: never, prompt: never): void;
}

/** Open. The half of a system that phones run too. It holds no dice and decides nothing. */
export interface SystemView<S extends Shapes = Shapes> {
  /** Copies the few objects that `evolve` assigns to. Everything inside them is replaced, never edited. */
  draft(play: S['play']): S['play'];
  evolve: Handlers<[play: S['play']], void>;
  /** These three return what is new, and edit nothing. */
  evolveCampaign: Handlers<[Campaign], Partial<Campaign>>;
  evolveDocuments: Handlers<[Documents | undefined], Documents>;
  evolveSecret: Handlers<[S['secret']], S['secret']>;
  emptySecret(): S['secret'];
  story: Record<
    string,
    ((event: { type: string }, setup: S['setup']) => StoryLine | undefined) | undefined
  >;
  /** The names in the setup that the story's wording uses. */
  vocabulary?(setup: S['setup']): string[];
  /** Reads public state only: every seat must get the same answer. */
  questions(view: View<S>): (S['question'] & Asking)[];
  /** Whether someone in the room rolls real dice for a character, even one with no phone (G7, G8). */
  hasOwnDice(character: CastMember): boolean;
  /** Whether nobody is there to roll for a character, so that the server does (G10). */
  isOnAutopilot(view: View<S>, character: CharacterId): boolean;
  /** What a waiting throw is for, such as "Initiative". */
  describeThrow(view: View<S>, purpose: S['purpose'], aThrow: Throw): string;
  /** Its chance of success as the sheets now stand. A chance stored in the throw would go stale. */
  chanceOfThrow?(view: View<S>, roll: WaitingRoll<S>, aThrow: Throw): number | undefined;
}

export interface Timer extends Pick<Clock, 'key' | 'prompts'> {
  seconds: number;
}

/** The rules that the kernel calls by itself. */
export interface Hooks<S extends Shapes> {
  /** Runs after every command, and takes play forward until somebody must be asked. */
  advance?(table: Table<S>): void;
  /** Carries on from `roll`. The table may have changed while the roll waited. */
  rolled?(table: Table<S>, purpose: S['purpose'], throws: Thrown[]): void;
  /** The wait that should be on the clock, if any. */
  timer?(view: View<S>, now: number): Timer | null;
  timeUp?(table: Table<S>): void;
  undone?(table: Table<S>, step: number): void;
  /** Responds to the campaign's events, such as scenes, sessions and the journal. */
  react?(table: Table<S>, event: SharedEvent<S>): void;
  /** The campaign was imported without the server's and other seats' secrets, so ask for those again. */
  secretsLost?(table: Table<S>): void;
}

/** Open. A rule system, put together with all that the systems share. */
export interface System<S extends Shapes = Shapes> extends SystemView<S>, Hooks<S> {
  id: string;
  initial(): Pick<View<S>, 'campaign' | 'setup' | 'play'>;
  commands: Record<string, CommandRule<S>>;
  /** Who a command counts as coming from. */
  actorOf(state: State<S>, command: Command, sender: SeatId | null): SeatId | null;
}

/** Forgets a system's shapes, for code that must work with any system. */
export const anySystem = <S extends Shapes>(system: System<S>) => system as unknown as System;

import type { CharacterOf, Item, JournalEntry, Prompt, SeatId, Shapes } from '@riposte/engine';
import type { Command, OrderRules, SystemView, View } from '@riposte/engine';
import type { Component } from 'svelte';
import type { Teller } from '$lib/show/moment.ts';
import type { Staging } from '../stage/staging.ts';

/** Downloads a part when someone first opens it. */
type Loader<Props extends object> = () => Promise<{ default: Component<Props> }>;

export type PracticeHint<S extends Shapes = Shapes> = (
  view: View<S>,
  seat: SeatId,
  decision?: Prompt<S>,
) => string | null;

/** How a character is doing, in the words of the roster and the header. */
export interface Summary {
  /** For someone whose side is not the one that their role implies. */
  isFoe?: boolean;
  /** Such as "down" or "2 wounds". */
  harm?: string;
  /** What they are doing, such as "withdrawn". */
  status?: string;
  /** Nobody can play it, as with a locked door. */
  isThing?: boolean;
  /** Replaces the words on who plays them. */
  detail?: string;
  conditions?: string[];
}

/** How a character's next move is left in advance: through the prompt of their turn. */
export interface Planning<S extends Shapes = Shapes> {
  orders: OrderRules<S>;
  /** For a game whose fight stays on the table after its end. */
  isOver?(view: View<S>): boolean;
  labelOf(move: Command, character: CharacterOf<S>, view: View<S>): string | undefined;
}

/** The parts of the screen that every table has. `default-screens.ts` holds one of each. */
export interface Replaceable<S extends Shapes = Shapes> {
  /** The middle of the table: what is happening now. */
  Stage: Component;
  /** The dock when nobody is being asked anything. */
  Idle: Component;
  /** Everyone, in groups. */
  Roster: Component;
  /** The system's own part of a sheet, also for paper. Its controls have the class `screen-only`. */
  Sheet: Component<{ character: CharacterOf<S> }>;
  /** A character's few most important numbers, in the header and in the roster. */
  Vitals: Component<{ character: CharacterOf<S>; inRoster?: boolean }>;
  /** The form that makes a character. */
  NewCharacter: Component<{ ondone?(): void }>;
  summaryOf(character: CharacterOf<S>, view: View<S>, seat: SeatId): Summary;
  /** What a sheet's "Edit" opens. Build it on `cast/EditCharacterDialog`. */
  loadEditDialog: Loader<{ character: CharacterOf<S>; onclose(): void }>;
  /** Whether `Idle` stays up while the table waits for someone else. */
  isFreePlay(view: View<S>): boolean;
  /** For each kind of prompt, the command that the narrator's "Move on" sends. It must leave their own characters to them. */
  moveOn: Partial<Record<S['question']['kind'], { type: string; label: string }>>;
}

/** What a rule system puts on the table's screen. Each component finds the table by context. */
export interface Screens<S extends Shapes = Shapes> extends Partial<Replaceable<S>> {
  view: SystemView<S>;
  /** What the dock shows for each kind of prompt. */
  prompts: {
    [Kind in S['question']['kind']]: Component<{ prompt: Extract<Prompt<S>, { kind: Kind }> }>;
  };

  /** Bars for the board and captions for the shared screen. Without it, faces have only their names. */
  staging?: Staging<S>;

  /** Buttons beside a sheet's "Edit", for whoever may act for the character. */
  SheetActions?: Component<{ character: CharacterOf<S> }>;
  /** The fields for a thing's numbers, such as its die. They change `numbers` in place. */
  loadGearFields?: Loader<{ numbers: Pick<Item, 'die' | 'uses' | 'damage' | 'attributes'> }>;
  /** Buttons beside a thing's "Give". */
  GearActions?: Component<{ character: CharacterOf<S>; item: Item }>;
  /** Spends a milestone. */
  loadGrowthDialog?: Loader<{ character: CharacterOf<S>; onclose(): void }>;
  /** In a system where a milestone becomes something at once, what that is. */
  milestoneGives?: string;
  /** What "Add NPCs" opens. Build it on `cast/AddNpcsDialog`. */
  loadNpcDialog?: Loader<{ onclose(): void }>;
  /** Its rules have `fights` and `foes`, so the narrator gets the forecast and the generator. */
  hasForecasts?: boolean;
  /** Its rules have an `autopilot`. */
  hasAutopilot?: boolean;
  /** The narrator's buttons beside "Add NPCs". */
  CastActions?: Component;
  /** Sheets put rolls in the dock. A dialog would cover it, so they open in a wider roster. */
  rollsFromSheets?: boolean;
  /** Its fights have parties, so its sheets bring their own way of joining one. */
  hasParties?: boolean;

  /** Names a set piece in a phone's header. Without one, a fight has its title and round. */
  headline?(view: View<S>): { title: string; detail: string } | null;
  /** What a player can do while the table waits for others, such as joining in. */
  Meanwhile?: Component;
  /** The dock while `table.draft` holds a move that this person began unasked. */
  Draft?: Component;
  /** The kind of prompt that such a move answers, if its character is being asked one. */
  draftAnswers?: S['question']['kind'];
  /** Kinds of prompt that stand open while others come and go, and so wait behind them. List them last in `questions`. */
  standing?: S['question']['kind'][];
  /** Whether the clock, while it runs, can take this decision away. Only for a system that has a clock. */
  isTimed?(prompt: Prompt<S>, view: View<S>): boolean;

  /** Shows a character's standing orders, and lets their player change them. */
  loadOrders?: Loader<{ character: CharacterOf<S> }>;
  loadPlanning?(): Promise<Planning<S>>;

  /** Describes its results for the show. Without one, each plays as its line of the story. */
  loadTeller?(): Promise<{ teller: Teller<S> }>;

  /** The system's own ways of writing in the journal, beside "New entry". */
  JournalTools?: Component;
  /** What can be done with a journal entry that the system wrote. */
  EntryActions?: Component<{ entry: JournalEntry }>;
  /** The system's part of the menu. */
  loadSettings?: Loader<Record<string, never>>;
  /** A hint for the visitor at a practice table. */
  loadPracticeHint?(): Promise<{ practiceHint: PracticeHint<S> }>;
}

/** A system's screens, with a default for each part that it left out. */
export type FullScreens = Screens & Replaceable;

/** Forgets a system's shapes, for the screens that work with any system. */
export const anyScreens = <S extends Shapes>(screens: Screens<S>) => screens as unknown as Screens;

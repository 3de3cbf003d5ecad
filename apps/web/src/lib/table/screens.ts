import type { JournalEntry, Prompt, Shapes, SystemView, View } from '@riposte/engine';
import type { Component } from 'svelte';

/** What a rule system puts on the table's screen. Each component finds the table by context. */
export interface Screens<S extends Shapes = Shapes> {
  view: SystemView<S>;
  /** The middle of the table: what is happening now. */
  Stage: Component;
  /** The sheets and the roster. */
  Cast: Component;
  /** One member of the system's cast, also for paper. Its controls have the class `screen-only`. */
  Sheet: Component<{ character: never }>;
  /** The form that makes a character. */
  NewCharacter: Component<{ ondone?(): void }>;
  /** A player's own numbers, in the header. */
  Vitals: Component;
  /** What the dock shows for each kind of prompt. */
  prompts: {
    [Kind in S['question']['kind']]: Component<{ prompt: Extract<Prompt<S>, { kind: Kind }> }>;
  };
  /** The dock when nobody is being asked anything. */
  Idle: Component;
  /** Whether `Idle` stays up while the table waits for someone else. */
  isFreePlay?(view: View<S>): boolean;
  /** What a player can do while the table waits for others, such as joining in. */
  Meanwhile?: Component;
  /** The dock while `table.draft` holds a move that this person began unasked. */
  Draft?: Component;
  /** The system's own ways of writing in the journal, beside "New entry". */
  JournalTools?: Component;
  /** What can be done with a journal entry that the system wrote. */
  EntryActions?: Component<{ entry: JournalEntry }>;
  /** Keeps the sheets' column on a desktop as wide as a phone. */
  hasWideSheets?: boolean;
  /** For each kind of prompt, the command with which the narrator moves past it. */
  waysOn: Partial<Record<S['question']['kind'], { type: string; label: string }>>;
  /** Hints for the visitor at a practice table. */
  Coach?: Component;
  /** Whether any of its waits has a clock. */
  isTimed?: boolean;
  /** The system's part of the menu. */
  Settings: Component;
  /** Replaces the campaign's name in a phone's header, such as during a fight. */
  headline(view: View<S>): { title: string; detail: string } | null;
}

/** Forgets a system's shapes, for the screens that work with any system. */
export const anyScreens = <S extends Shapes>(screens: Screens<S>) => screens as unknown as Screens;

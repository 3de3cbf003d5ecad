import type { z } from 'zod';
import type { Sheet } from '../campaign/papers.ts';
import type { CampaignEvent } from '../campaign/state.ts';
import type { FightRules, FoeRules } from '../forecast/rules.ts';
import type { Autopilot } from './autopilot.ts';
import type { CommandRule } from './command.ts';
import type { Practice } from './practice.ts';
import type { Table } from './table.ts';
import type { Asking, ByType, CharacterId, Shapes, StoryLine, Thrown, View } from './types.ts';

export interface CastMember {
  id: CharacterId;
  name: string;
}

/** The half of a rule system that phones run too. It holds no dice and decides nothing. */
export interface SystemView<S extends Shapes = Shapes> {
  /** Each edits its argument in place: the kernel hands it a private copy. */
  evolve: ByType<S['event'], [play: S['play']], void>;
  /**
   * Spares every command a deep copy of play. It copies only the objects that `evolve` edits in place.
   * `evolve` must then replace all others, and no event may hold one of those that are edited.
   */
  draft?(play: S['play']): S['play'];
  /** Each returns the next secret and edits nothing. */
  evolveSecret: ByType<S['secretEvent'], [secret: S['secret']], S['secret']>;
  emptySecret(): S['secret'];
  /** The story's wording. A line depends on its event alone, so events carry the names they show. */
  story: Partial<ByType<S['event'] | S['secretEvent'], [], StoryLine | undefined>>;
  cast(play: S['play']): Record<CharacterId, CastMember>;
  /** A character at rest, whole enough to be brought in at another table. */
  sheetOf(view: View<S>, character: CharacterId): Sheet;
  /** Reads public state only: every seat must get the same answer. */
  questions(view: View<S>): (S['question'] & Asking)[];
}

export interface OddsRule<Question = unknown> {
  question: z.ZodType<Question>;
  answer(question: Question): Record<string, number>;
}

export interface SheetRules<S extends Shapes, Fields extends Sheet = Sheet> {
  schema: z.ZodType<Fields>;
  /** Adds the character for the narrator, and to whatever is running. It draws no dice. */
  bringIn(table: Table<S>, sheet: Fields): void;
}

export interface System<S extends Shapes = Shapes> extends SystemView<S> {
  id: string;
  /** Raise when the shape of the state changes, so that cached snapshots are rebuilt. */
  stateVersion: number;
  initial(): Pick<View<S>, 'setup' | 'play'>;
  commands: Record<string, CommandRule<S>>;
  /** Runs after every command, and takes play forward until somebody must be asked. */
  advance(table: Table<S>): void;
  /** Carries on from `table.roll`. The table may have changed while the roll waited. */
  rolled(table: Table<S>, purpose: S['purpose'], throws: Thrown[]): void;
  /** The wait that should be on the clock, if any. */
  timer?(view: View<S>): { key: string; seconds: number } | null;
  timeUp?(table: Table<S>): void;
  undone?(table: Table<S>): void;
  /** Lets a system respond to scenes, sessions and the journal. */
  react?(table: Table<S>, event: CampaignEvent): void;
  /** The campaign was imported without the server's and other seats' secrets, so ask for those again. */
  secretsLost?(table: Table<S>): void;
  sheets: SheetRules<S>;
  odds: OddsRule;
  /** Answers the prompts whose seat is `AUTOPILOT`. */
  autopilot?: Autopilot<S>;
  fights?: FightRules<S>;
  foes?: FoeRules;
  practice?: Practice<S>;
}

/** Forgets a system's shapes, for code that must work with any system. */
export function anySystem<S extends Shapes>(system: System<S>): System {
  return system as unknown as System;
}

import type { JournalEntry } from '../../campaign/state.ts';
import type { Table } from '../../kernel/table.ts';
import type { CharacterId, View } from '../../kernel/types.ts';
import type { Character, Choice } from './character.ts';
import type { MatrixEvent } from './events.ts';
import type { Cell } from './matrix.ts';
import type { MixedResult, Outcome, Prospect } from './outcomes.ts';
import type { Terms } from './pool.ts';
import type { Setup } from './setup.ts';

export type ResultId = string;

/** M19 */
export interface Craft {
  effect: string;
  steps: Cell[];
  done: number;
}

/** What hangs on a roll. */
export type Aim =
  | { kind: 'plain' }
  | { kind: 'strike'; target: CharacterId }
  | { kind: 'withstand' }
  /** M14: a threat that the narrator has flagged. */
  | { kind: 'dire' }
  | { kind: 'extraSave'; first: Outcome; isNinthWound: boolean }
  | { kind: 'wound'; grave?: boolean }
  | { kind: 'treat'; target: CharacterId }
  | ({ kind: 'craft' } & Craft);

export type Tally = 'starPoints' | 'gold' | 'hits';
export type Flag = 'out' | 'betterPlaced' | 'treated' | 'freeDetail';

/** One thing that a roll cost or did, kept so that it can be taken back (G3). */
export type Trace = { character: CharacterId } & (
  | { kind: 'tally'; tally: Tally; by: number }
  | { kind: 'flag'; flag: Flag; from: Character[Flag]; to: Character[Flag] }
  | { kind: 'use' | 'spell'; item: string }
  | { kind: 'turn'; fight: string; round: number }
  | { kind: 'wound' | 'healing'; number: number; cells: Cell[] }
  | { kind: 'detail'; entry: string }
);

/** A pool that its player has settled and paid for. */
export interface Declared extends Prospect {
  /** The skills, gear, spell and point in it. */
  using: string[];
  /** M8: the Lore of the star qualities in it. */
  lore: string[];
  paid: Trace[];
}

export interface Side extends Terms {
  character: CharacterId;
  declared?: Declared;
}

/** A roll to be made: one side against a threshold, or two opposed. */
export interface Call {
  sides: Side[];
  aim: Aim;
  threshold: number;
  about: string;
}

export interface RolledSide extends Terms, Declared {
  character: CharacterId;
  name: string;
  label: string;
  /** Two pools' faces at disadvantage, else one. */
  faces: number[][];
  score: number;
  entered: boolean;
}

export interface Result extends Omit<Call, 'sides'> {
  id: ResultId;
  sides: RolledSide[];
  outcome: Outcome;
  cause: ResultId | null;
  traces: Trace[];
  choice?: MixedResult;
  /** The narrator set the outcome, whatever the dice say. */
  overruled?: boolean;
  void?: boolean;
}

/** M20 */
export interface Consequence {
  /** Hits on a quick NPC, or wounds on anyone else. */
  hits: number;
  /** M21: the blow beat the save by so much that any wound from it is grave. */
  grave?: boolean;
  out: boolean;
  /** A Detail on whoever rolled, or empty. */
  detail: string;
}

export const LABELS = ['Detail', 'Lore'] as const;
export type Label = (typeof LABELS)[number];
export type Truth = Pick<JournalEntry, 'title' | 'text' | 'about'> & { label: Label };

export type Business =
  | ({ kind: 'call' } & Call)
  | { kind: 'mixed'; character: CharacterId }
  | { kind: 'consequence'; character: CharacterId; victim: CharacterId; proposed: Consequence }
  | { kind: 'woundDue'; character: CharacterId; grave?: boolean }
  | { kind: 'cells'; character: CharacterId; choice: Choice; grave?: boolean }
  | { kind: 'craftPlan'; character: CharacterId; effect: string }
  | { kind: 'crafted'; character: CharacterId; effect: string; cell: Cell }
  /** With `entry`, that Detail is to pass into Lore. */
  | { kind: 'proposal'; character: CharacterId; truth: Truth; entry?: string }
  | { kind: 'sweep'; entries: string[] };

/** Something that waits to be settled. Voiding its `cause` withdraws it. */
export type Matter = Business & { id: string; cause: ResultId | null };
export type MatterOf<Kind> = Extract<Matter, { kind: Kind }>;

export interface Fight {
  id: string;
  round: number;
  fighters: CharacterId[];
  acted: CharacterId[];
}

export interface Wounding {
  character: CharacterId;
  name: string;
  number: number;
  picked: Cell[];
  drawn: Cell[];
}

export interface Play {
  characters: Record<CharacterId, Character>;
  matters: Matter[];
  /** The latest few, oldest first. */
  results: Result[];
  /** On show until the next roll. */
  wounding: Wounding | null;
  fight: Fight | null;
  /** What was paid for each journal entry, to be refunded if it is struck. */
  paid: Record<string, Trace[]>;
}

type Asked<Kind> = Kind extends Matter['kind'] ? { kind: Kind; matter: MatterOf<Kind> } : never;

export type Question =
  | Asked<Exclude<Matter['kind'], 'call' | 'woundDue'>>
  | (Asked<'call'> & { side: number })
  | { kind: 'turn'; character: CharacterId }
  | { kind: 'foes' };

export interface ActionMatrix {
  setup: Setup;
  play: Play;
  secret: Record<string, never>;
  event: MatrixEvent;
  secretEvent: never;
  question: Question;
  purpose: { kind: 'call'; matter: string };
}

export type MatrixTable = Table<ActionMatrix>;
export type MatrixView = View<ActionMatrix>;

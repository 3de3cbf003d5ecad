import type { PlayWith } from '#assembly';
import type { Roster } from '#fight';
import type { CharacterId, Table, View } from '#kernel';
import type { Effect } from '#ledger';
import type { Character } from './character/character.ts';
import type { MatrixEvent, MatrixResult, Task, TaskOf, Wounding } from './events.ts';
import type { Setup } from './setup.ts';

export interface MatrixFight extends Roster {
  /** Those who have had their action this round. */
  acted: CharacterId[];
}

export interface Play extends PlayWith<Character, MatrixFight, MatrixResult> {
  tasks: Task[];
  /** On show until the next roll. */
  wounding: Wounding | null;
  /** What was paid for each journal entry, to be refunded if it is struck. */
  paid: Record<string, Effect[]>;
}

type Asked<Kind> = Kind extends Task['kind'] ? { kind: Kind; task: TaskOf<Kind> } : never;

export type Question =
  | Asked<Exclude<Task['kind'], 'call' | 'woundDue'>>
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
  purpose: { kind: 'call'; task: string };
  result: MatrixResult;
}

export type MatrixTable = Table<ActionMatrix>;
export type MatrixView = View<ActionMatrix>;

import type { CharacterId, StoryLine } from '../../kernel/types.ts';
import type { FightEnding } from '../../campaign/fight-ending.ts';
import type { Character } from './character.ts';
import type { Fact } from './facts.ts';
import type { MixedResult } from './outcomes.ts';
import type { Fight, Matter, Result, ResultId, Side, Trace, Wounding } from './state.ts';

/** These change play, and the story passes over them. */
type Bookkeeping =
  | { type: 'sheetChanged'; character: CharacterId; changes: Partial<Character> }
  | { type: 'matterOpened'; matter: Matter }
  | { type: 'matterClosed'; matter: string }
  | { type: 'poolDeclared'; matter: string; index: number; side: Side }
  | { type: 'traceLeft'; result: ResultId; trace: Trace }
  | { type: 'fightChanged'; changes: Partial<Fight> }
  | { type: 'entryPaidFor'; entry: string; paid: Trace[] | null };

/** Campaigns begun in Riposte's first release hold finished sentences. */
type Sentence = Pick<StoryLine, 'kind' | 'text'>;

export type MatrixEvent =
  | Bookkeeping
  | { type: 'charactersMade'; characters: Character[]; player?: string }
  | { type: 'characterRemoved'; character: CharacterId; name: string }
  | { type: 'rollMade'; result: Result }
  | { type: 'rollReread'; result: Result }
  | { type: 'rollVoided'; result: ResultId; names: string[] }
  | { type: 'mixedResultChosen'; result: ResultId; name: string; choice: MixedResult }
  | { type: 'wounded'; wounding: Wounding; cells: { picked: string[]; drawn: string[] } }
  | { type: 'fightStarted'; fight: Fight }
  | { type: 'roundStarted'; round: number }
  | { type: 'fightEnded'; ending: FightEnding }
  /** The story's line for a change that bookkeeping events make. */
  | ({ type: 'told' } & (Fact | Sentence));

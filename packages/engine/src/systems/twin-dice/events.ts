import type { CharacterId } from '../../kernel/types.ts';
import type { FightEnding } from '../../campaign/fight-ending.ts';
import type { AttemptTable, Character, Fate, Kind, Row, Twin } from './character.ts';
import type { Attempt, Declaration, Entry, Harm, Reading, Request, Span, Who } from './state.ts';

export type Verdict = 'allowed' | 'rolled' | 'approved' | 'accepted' | 'amended';
export type Dismissal = 'declined' | 'withdrawn' | 'lapsed';

export type Event =
  | { type: 'charactersMade'; characters: Character[] }
  | {
      type: 'sheetChanged';
      character: Character;
      by: 'narrator' | 'player' | 'downtime';
      changes: string[];
    }
  | { type: 'characterRemoved'; who: Who }
  | { type: 'rowsShown'; character: CharacterId; rows: Twin<Row> }
  | { type: 'requestMade'; request: Request }
  | { type: 'requestClosed'; request: Request; verdict: Verdict | Dismissal }
  | { type: 'attemptMade'; attempt: Attempt }
  | { type: 'attemptReread'; attempt: Attempt | Entry }
  | { type: 'attemptVoided'; attempt: string; who: Who }
  | { type: 'combatStarted'; id: string; title: string; fighters: Who[] }
  | { type: 'roundStarted'; round: number; fighters: CharacterId[] }
  | { type: 'fighterJoined'; who: Who }
  | { type: 'fighterLeft'; who: Who }
  | { type: 'attemptDeclared'; who: Who; declaration: Declaration | null; overruled: boolean }
  | { type: 'declarationWithdrawn'; who: Who }
  | { type: 'declarationsClosed' }
  | { type: 'roundListed'; list: Entry[] }
  | { type: 'entryRead'; entry: Entry; reading: Reading }
  | { type: 'entryReopened'; attempt: string; who: Who }
  | { type: 'combatEnded'; title: string; ending: FightEnding }
  | { type: 'harmDealt'; harm: Harm }
  | {
      type: 'faceScratched';
      harm: string;
      who: Who;
      kind: Kind;
      sides: number;
      face: number;
      repeats: number[];
    }
  | { type: 'characterFell'; harm: string; who: Who; fate: Fate }
  | { type: 'harmVoided'; harm: Harm; fate: Fate | null }
  | { type: 'downtimeStarted'; span: Span }
  | { type: 'downtimeEnded'; span: Span };

/** For the narrator alone (T10). */
export type SecretEvent =
  | { type: 'tableWritten'; characters: CharacterId[]; rows: AttemptTable }
  | { type: 'tableDiscarded'; character: CharacterId };

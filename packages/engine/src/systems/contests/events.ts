import type { CharacterId, SeatId } from '../../kernel/types.ts';
import type { Character } from './character.ts';
import type {
  ChainContest,
  Change,
  Entrant,
  Fate,
  Initiative,
  KeptThrow,
  Link,
  Moment,
  Outcome,
  Party,
  PartyId,
  Result,
  Role,
  Side,
  Terms,
  Totals,
} from './state.ts';

/** A change, with what the story needs to tell it. */
export interface ToldChange extends Change {
  name: string;
  down?: true;
}

export type Event =
  | { type: 'totalsRolled'; seat: SeatId; name: string; totals: Totals; faces: number[] }
  | { type: 'charactersMade'; characters: Character[]; seat: SeatId; player?: string; as?: string }
  | {
      type: 'sheetEdited';
      character: Character;
      entrant?: Entrant;
      by: string;
      byNarrator: boolean;
      was: string;
      edits: string[];
    }
  | { type: 'characterRemoved'; character: CharacterId; name: string }
  | { type: 'rested'; health: Record<CharacterId, number> }
  | { type: 'saidYes'; about: string; names: string[] }
  | { type: 'resultShown'; result: Result }
  | { type: 'resultReread'; result: Result }
  | { type: 'resultVoided'; result: Result['id']; names: string[] }
  | { type: 'contestBegan'; terms: Terms; parties: Party[]; entrants: Record<CharacterId, Entrant> }
  | { type: 'termsChanged'; terms: Terms }
  | { type: 'entered'; character: CharacterId; name: string; entrant: Entrant; party: string }
  | { type: 'roundBegan'; round: number; chainExpired: boolean }
  | { type: 'initiativeRolled'; order: Initiative[]; names: string[] }
  | {
      type: 'orderChanged';
      order: Initiative[];
      ready: CharacterId[];
      name: string;
      rank: number;
      hasAction: boolean;
    }
  | { type: 'actionsLost'; characters: CharacterId[] }
  | { type: 'turnBegan'; character: CharacterId }
  | { type: 'turnPassed'; character: CharacterId; name: string; skipped?: true }
  | {
      type: 'actionAnnounced';
      link: Link;
      score: number;
      /** The id of the chain that it begins, or else the name of whom it contests. */
      begins?: string;
      contests?: string;
    }
  | {
      type: 'windowAnswered';
      characters: CharacterId[];
      by?: 'clock' | 'narrator';
      names?: string[];
    }
  | { type: 'windowReopened' }
  | { type: 'claimWon'; character: CharacterId; passed: CharacterId[] }
  | {
      type: 'claimDropped';
      character: CharacterId;
      name: string;
      by: 'choice' | 'narrator' | 'absence';
    }
  | { type: 'linkRefused'; character: CharacterId; name: string }
  | { type: 'stepEnded' }
  | { type: 'diceAwaited' }
  | { type: 'contestRolled'; contest: ChainContest }
  | { type: 'contestAbandoned' }
  | { type: 'rerollOffered'; role: Role }
  | { type: 'supportUsed'; role: Role; side: Side; byNarrator?: true }
  | { type: 'bidsAsked'; energy: Record<Role, number>; sealsDiscarded?: true }
  | { type: 'bidSealed'; role: Role; zeroFor?: string }
  | { type: 'bidsRevealed'; contest: ChainContest; party: PartyId; changes: Change[] }
  | { type: 'linkChecked'; link: number; name: string; die: number; face: number; score: number }
  | {
      type: 'linkSettled';
      link: number;
      fate: Fate;
      name: string;
      text: string;
      unopposed?: true;
      changes: ToldChange[];
    }
  | { type: 'pressurePaid'; change: ToldChange }
  | { type: 'chainResolved' }
  | { type: 'linkAmended'; link: number; amended: Link; edits: string[] }
  | {
      type: 'chainRewound';
      changes: Change[];
      moment: Moment;
      keptOrder: Initiative[];
      keptThrows?: KeptThrow[];
      then: 'void' | 'reread';
    }
  | { type: 'partyOut'; party: PartyId; name: string; out: NonNullable<Party['out']>; fate: string }
  | { type: 'contestEnded'; outcome: Outcome; winner: string | null; stakes: string }
  | { type: 'contestCleared' };

export type SecretEvent =
  | { type: 'answersShared'; step: number; answers: Record<CharacterId, boolean> }
  | { type: 'amountSealed'; step: number; role: Role; amount: number };

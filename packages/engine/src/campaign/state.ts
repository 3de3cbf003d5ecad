import type { CharacterId, SeatId } from '../kernel/types.ts';

export interface Seat {
  id: SeatId;
  name: string;
  /** The seat that this person says was theirs, until the narrator answers. */
  claims?: SeatId;
}

export interface Scene {
  id: string;
  title: string;
  text: string;
}

export interface JournalEntry {
  id: string;
  title: string;
  text: string;
  author: Seat['name'];
  seat: SeatId;
  /** Counts edits, so that a stale one is noticed. */
  revision: number;
  /** Set when a rule system wrote the entry, such as "Lore". Only the narrator may then change it. */
  label?: string;
  /** The character or scene that it belongs to. Without one it is the whole campaign's. */
  about?: { kind: 'character' | 'scene'; id: string; name: string };
}

/** What every rule system shares. Public, and never rewound by undo. */
export interface Campaign {
  name: string;
  narrator: SeatId;
  seats: Record<SeatId, Seat>;
  /** Characters that a player runs. The narrator runs all the others. */
  players: Record<CharacterId, SeatId>;
  paused: boolean;
  realDice: boolean;
  scene: Scene | null;
  sessions: number;
  inSession: boolean;
  journal: JournalEntry[];
}

export const emptyCampaign: Campaign = {
  name: '',
  narrator: '',
  seats: {},
  players: {},
  paused: false,
  realDice: false,
  scene: null,
  sessions: 0,
  inSession: false,
  journal: [],
};

export type CampaignEvent =
  | { type: 'campaignFounded'; name: string; narrator: Seat }
  | { type: 'seatTaken'; seat: Seat }
  | { type: 'seatRemoved'; seat: SeatId; name: string }
  | { type: 'seatHandedBack'; from: SeatId; to: SeatId; name: string }
  | { type: 'seatClaimDeclined'; seat: SeatId; name: string }
  | {
      type: 'characterSeated';
      character: CharacterId;
      seat: SeatId;
      handedOver?: { character: string; to: string };
    }
  | { type: 'said'; name: string; text: string }
  | { type: 'tablePaused' }
  | { type: 'tableResumed' }
  | { type: 'realDiceSet'; on: boolean }
  | { type: 'sceneStarted'; scene: Scene }
  | { type: 'sceneEnded'; scene: Scene['id']; title: string }
  | { type: 'sessionStarted'; number: number }
  | { type: 'sessionEnded'; number: number }
  // `untold` leaves the story's line to the rule system that made the change.
  | { type: 'entryWritten'; entry: JournalEntry; untold?: true }
  | { type: 'entryRemoved'; entry: JournalEntry['id']; title: string; by: string; untold?: true };

export function controllerOf(campaign: Campaign, character: CharacterId): SeatId {
  return campaign.players[character] ?? campaign.narrator;
}

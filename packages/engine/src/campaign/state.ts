import type { RolledNotation } from '../dice/evaluate.ts';
import type { CharacterId, SeatId } from '../kernel/types.ts';

export interface Seat {
  id: SeatId;
  name: string;
  /** The seat that this person says was theirs, until the narrator answers. */
  claims?: SeatId;
  /** A spectator. */
  watching?: true;
}

export interface RemovedSeat extends Seat {
  /** Those it played, which it gets back if nobody else has them by then. */
  characters: CharacterId[];
}

export interface Asker extends Seat {
  /** Their name when they were removed. Unset for a device that asks for a new seat. */
  was?: string;
}

export interface Scene {
  id: string;
  title: string;
  text: string;
  picture?: string;
}

export interface Handout extends Scene {
  /** Set unless it is for everyone. */
  to?: { seats: SeatId[]; names: string[] };
}

/** A progress clock. */
export interface Progress {
  id: string;
  title: string;
  segments: number;
  filled: number;
}

/** Something that someone at the table would rather not meet in the story. */
export interface Topic {
  id: string;
  text: string;
  treatment: 'leaveOut' | 'offScreen';
}

export interface Session {
  /** Its first commit. */
  from: number;
  /** Its last, once it has ended. */
  to?: number;
  at: number;
}

/** Who can come in, and whether the shared screen shows the way. */
export interface Door {
  locked: boolean;
  spectators: boolean;
  inviteOnScreen: boolean;
}

export interface JournalEntry {
  id: string;
  title: string;
  text: string;
  author: Seat['name'];
  seat: SeatId;
  /** 1 until it is amended. */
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
  /** Seats that were removed or handed to someone else. Only the narrator can let their people back in. */
  removed: RemovedSeat[];
  /** Those who have asked to be let back in. They see nothing of the table. */
  asking: Asker[];
  /** Seats that came with a copy, and that nobody has claimed yet. */
  unclaimed: SeatId[];
  /** Characters that a player runs. The narrator runs all the others. */
  players: Record<CharacterId, SeatId>;
  paused: boolean;
  /** Nobody sits in the narrator's chair. */
  practice?: true;
  realDice: boolean;
  scene: Scene | null;
  /** Those of every scene shown so far, since the story still shows them. */
  scenePictures: string[];
  handouts: Handout[];
  progress: Progress[];
  topics: Topic[];
  door: Door;
  sessions: Session[];
  inSession: boolean;
  journal: JournalEntry[];
}

export const emptyCampaign: Campaign = {
  name: '',
  narrator: '',
  seats: {},
  removed: [],
  asking: [],
  unclaimed: [],
  players: {},
  paused: false,
  realDice: false,
  scene: null,
  scenePictures: [],
  handouts: [],
  progress: [],
  topics: [],
  door: { locked: false, spectators: false, inviteOnScreen: false },
  sessions: [],
  inSession: false,
  journal: [],
};

export type CampaignEvent =
  | { type: 'campaignFounded'; name: string; narrator: Seat; practice?: true }
  | { type: 'seatTaken'; seat: Seat }
  | { type: 'seatRemoved'; seat: SeatId; name: string }
  | { type: 'returnAsked'; seat: Asker }
  | { type: 'returnDeclined'; seat: SeatId }
  | { type: 'seatsMerged'; from: Seat; to: Seat }
  | { type: 'seatHandedBack'; from: SeatId; to: SeatId; name: string }
  | { type: 'seatClaimDeclined'; seat: SeatId; name: string }
  | {
      type: 'characterSeated';
      character: CharacterId;
      seat: SeatId;
      handedOver?: { character: string; to: string };
    }
  | { type: 'said'; name: string; text: string }
  | { type: 'rolledOpenly'; name: string; roll: RolledNotation }
  | { type: 'campaignRenamed'; name: string }
  | { type: 'copyOpened'; name: string; unclaimed?: SeatId[] }
  | { type: 'seatChanged'; seat: Seat; was: Seat }
  | { type: 'chairHanded'; to: SeatId; name: string; former: Seat }
  | { type: 'doorSet'; changes: Partial<Door> }
  | { type: 'handoutGiven'; handout: Handout }
  | { type: 'handoutWithdrawn'; handout: Handout['id'] }
  | { type: 'progressSet'; progress: Progress }
  | { type: 'progressRemoved'; progress: Progress['id'] }
  | { type: 'topicAdded'; topic: Topic }
  | { type: 'topicRemoved'; topic: Topic['id'] }
  | { type: 'tablePaused' }
  | { type: 'tableResumed' }
  | { type: 'realDiceSet'; on: boolean }
  | { type: 'sceneStarted'; scene: Scene }
  | { type: 'sceneEnded'; scene: Scene['id']; title: string }
  | { type: 'sessionStarted'; number: number; session: Session }
  | { type: 'sessionEnded'; number: number; to: number }
  // `untold` leaves the story's line to the rule system that made the change.
  | { type: 'entryWritten'; entry: JournalEntry; untold?: true }
  | { type: 'entryRemoved'; entry: JournalEntry['id']; title: string; by: string; untold?: true };

export function controllerOf(campaign: Campaign, character: CharacterId): SeatId {
  return campaign.players[character] ?? campaign.narrator;
}

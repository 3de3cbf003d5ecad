import type { Campaign, CharacterId, Seat, SeatId } from '#kernel';
import type { Face } from './faces/face.ts';
import type { Look } from '../places/looks.ts';

export interface RemovedSeat extends Seat {
  /** Those it played, which it gets back if nobody else has them by then. */
  characters: CharacterId[];
}

export interface Asker extends Seat {
  /** Their name when they were removed. Unset for a device that asks for a new seat. */
  was?: string;
}

/** What scenes and handouts both have. */
export interface Showing {
  id: string;
  title: string;
  text: string;
  picture?: string;
}

export interface Scene extends Showing {
  /** One of the drawn backdrops, such as "harbour-night". A `picture` goes in front of it. */
  place?: string;
  /** Their names, which differ. */
  zones?: string[];
}

/** A zone's name, '' for someone in the scene but in no zone of their own, or `null` for out of it. */
export type Position = string | null;

export interface Handout extends Showing {
  /** Set unless it is for everyone. */
  to?: { seats: SeatId[]; names: string[] };
}

/** Someone in the spotlight, who need not be in the cast. */
export interface Person {
  id: string;
  name: string;
  text: string;
  character?: CharacterId;
  /** One of the cast has their own. */
  face?: Face;
}

/** A phone has the handouts only with the journal, so this holds a copy. A long one `isCut`. */
export type Featured =
  ({ kind: 'person' } & Person) | ({ kind: 'handout'; isCut?: true } & Showing);

/** `during` is the fight that was on the table when it was put up. Any other takes it down. */
export type Spotlight = Featured & { during?: string };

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
  /** The commit that holds the narrator's own recap, or 0. The words stay in the log, since they can be long. */
  rewritten?: number;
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
  /** The narrator accepted a player's proposal in other words. */
  amended?: true;
  /** The character or scene that it belongs to. Without one it is the whole campaign's. */
  about?: { kind: 'character' | 'scene'; id: string; name: string };
}

declare module '../kernel/state.ts' {
  interface Campaign {
    name: string;
    /** Seats that were removed or handed to someone else. Only the narrator can let their people back in. */
    removed: RemovedSeat[];
    /** Those who have asked to be let back in. They see nothing of the table. */
    asking: Asker[];
    /** Nobody sits in the narrator's chair. */
    practice?: true;
    look: Look;
    scene: Scene | null;
    /** Of those who have come, gone or moved in this scene. Of the others, only players are in it. */
    positions: Record<CharacterId, Position>;
    spotlight: Spotlight | null;
    /** Those of every scene shown so far, since the story still shows them. */
    scenePictures: string[];
    handouts: Handout[];
    progress: Progress[];
    topics: Topic[];
    door: Door;
    sessions: Session[];
    inSession: boolean;
    /** The commits of the messages that recaps keep. */
    stars?: number[];
    journal: JournalEntry[];
  }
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
  look: 'fantasy',
  scene: null,
  positions: {},
  spotlight: null,
  scenePictures: [],
  handouts: [],
  progress: [],
  topics: [],
  door: { locked: false, spectators: false, inviteOnScreen: false },
  sessions: [],
  inSession: false,
  journal: [],
  met: [],
  neutrals: [],
};

const EXCERPT = 600;

/** Every snapshot carries the spotlight, so it holds only the start of a long text. */
export function featuredHandout({ text, ...handout }: Showing): Featured {
  const start = [...text].slice(0, EXCERPT).join('');
  return { kind: 'handout', ...handout, text: start, ...(start !== text && { isCut: true }) };
}

export const labelOf = ({ label, amended }: JournalEntry) =>
  amended ? `${label}, amended by the narrator` : label;

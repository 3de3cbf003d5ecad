import type { Passage, Seat, StoryLine } from '@riposte/engine';
import type { Reach } from './links.ts';

export interface CampaignSummary {
  id: string;
  name: string;
  system: string;
  narrating: boolean;
  /** Archiving is each person's own. */
  archived: boolean;
  lastPlayed: number;
  /** The names of the players' characters. */
  cast: string[];
  /** The names of the others who are connected. */
  here: string[];
}

export interface Dashboard {
  campaigns: CampaignSummary[];
  /** Starting a campaign here needs the host's narrator key. */
  needsKey: boolean;
  /** Null for a guest. */
  account: string | null;
}

/** What someone holding an invite link sees before joining. */
export interface Invitation {
  campaign: string;
  name: string;
  system: string;
  players: Pick<Seat, 'id' | 'name'>[];
  locked: boolean;
  spectators: boolean;
  seated: boolean;
}

export interface Invite extends Reach {
  token: string;
  /** The shared screen's key. */
  screen: string;
  code: { text: string; expires: number } | null;
}

export interface SeatLink extends Reach {
  token: string;
}

export interface SeatOffer {
  name: string;
  seat: string;
  /** The seat that this device has there now, and would give up. */
  replaces: string | null;
}

export interface SearchResults {
  /** Newest first. */
  passages: Passage[];
  struck: number[];
  hasMore: boolean;
}

export type Recap = Record<NonNullable<StoryLine['recap']>, string[]>;

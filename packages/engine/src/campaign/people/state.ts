// Whom and what the party has met, and what only the narrator knows of them.
import type { View } from '#kernel';
import type { Face } from '../faces/face.ts';

/** How a faction regards the party, worst first. */
export const STANDINGS = ['hostile', 'wary', 'neutral', 'friendly', 'allied'] as const;
export type Standing = (typeof STANDINGS)[number];

export const RANKS = ['minion', 'regular', 'elite', 'boss'] as const;
export type Rank = (typeof RANKS)[number];

/** An entry that the journal has gathered. Everyone may read all of it. */
export interface Met {
  /** A person's is also their id in the cast, if they ever join it. */
  id: string;
  kind: 'neutral' | 'ally' | 'foe' | 'faction' | 'place';
  name: string;
  /** It is about several alike, such as Thug 1 to 3, and has an id of its own. */
  group?: true;
  about?: string;
  /** As much of it as has been revealed. */
  secret?: string;
  /** The title of the scene that was running when they were first met. */
  where?: string;
  face?: Face;
  /** The factions that a person is known to belong to. */
  factions?: string[];
  standing?: Standing;
  /** A place's backdrop. */
  picture?: string;
  place?: string;
}

/** The narrator's side of an entry, with the same id. */
export interface Dossier {
  id: string;
  secret?: string;
  rank?: Rank;
  /** A character file's fields, but for the name, the face and the side. */
  sheet?: Record<string, unknown>;
  /** The factions that a person secretly belongs to. */
  factions?: string[];
  /** The whole entry of a faction that has not been shown. */
  unshown?: Met;
}

/** Someone in the scene who is on no side. They are no part of play, so no rule has to allow for them. */
export type Neutral = Pick<Met, 'id' | 'name' | 'face'>;

declare module '../../kernel/state.ts' {
  interface Campaign {
    met: Met[];
    /** Read them through `neutralsIn`. */
    neutrals: Neutral[];
  }
  interface Documents {
    dossiers: Dossier[];
  }
}

/** The cast comes first, since an undo can bring someone back to it. */
export const neutralsIn = ({ campaign, play }: Pick<View, 'campaign' | 'play'>) =>
  campaign.neutrals.filter(({ id }) => !(id in play.characters));

export const isPerson = ({ kind }: Met) => kind !== 'faction' && kind !== 'place';

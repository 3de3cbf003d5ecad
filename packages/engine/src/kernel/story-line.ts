import type { CastMember } from './state.ts';
import type { Worded } from './words.ts';

/** Whose face goes with a line. Without an id, it is that of whoever in the cast has the name. */
export type Pictured = Pick<CastMember, 'name'> & Partial<CastMember>;

export interface StoryLine {
  /** A `speech`'s text and a `scene`'s lead are Markdown. Everything else is plain. */
  kind: 'heading' | 'scene' | 'speech' | 'action' | 'result' | 'override' | 'note';
  /** The small line above the text: a speaker, or the sums behind a result. */
  lead?: string;
  text: string;
  /** An action or a result has its event's `who`, or else its `name`, unless it says otherwise. */
  who?: Pictured;
  dice?: { sides: number; face: number }[];
  picture?: string;
  /** Set on a line that not everyone sees. */
  isPrivate?: boolean;
  /** Set on what someone said. `seat` is theirs, and `doer` is who does it, for a `/me`. */
  message?: { seat?: string; doer?: string; edited?: boolean };
  /** Set on a roll that someone made in passing, which no card on the table shows. */
  isTalk?: boolean;
  /** Set on an aside that only the players of these need when they catch up. */
  concerns?: string[];
  /** The part of a session's recap that the line belongs in. */
  recap?: 'scenes' | 'contests' | 'wounds' | 'canon' | 'met' | 'loot';
  /** How a recap's story tells it, if not by its `text`. */
  gist?: string;
  /** In place of a `gist`, what it does to people, such as "is down". A recap says that once for them all. */
  befalls?: [does: string, ...names: string[]];
  /** The journal entry that it tells of. */
  entry?: string;
  /** The result in the ledger that it tells of. */
  result?: string | null;
  /**
   * What it does to that result. An exchange takes several lines, which need not name it: they
   * belong to the one `begun` last. The recap leaves out whatever stays `reversed`.
   */
  exchange?: 'begun' | 'reversed' | 'restored';
}

/** How some events read. Names that a table can change are looked up in its present setup. */
export type Wording<Event extends { type: string }, Setup = Worded> = {
  [Type in Event['type']]?: (
    event: Extract<Event, { type: Type }>,
    setup: Setup,
  ) => StoryLine | undefined;
};

type More = Omit<StoryLine, 'kind' | 'text'>;
const lineOf =
  (kind: StoryLine['kind']) =>
  (text: string, more?: More): StoryLine =>
    Object.assign({ kind, text }, more);

export const note = lineOf('note');
export const heading = lineOf('heading');
export const resultLine = lineOf('result');
/** The narrator steps in, where everyone can see it (G1). */
export const override = lineOf('override');

export const diceShown = (dice: readonly number[], faces: readonly number[]) =>
  faces.map((face, index) => ({ sides: dice[index] ?? 0, face }));

// What a rule system supplies so that its fights can be forecast and its foes generated.
import type { CharacterId, Command, Shapes } from '#kernel';
import type { CharacterOf } from '../campaign/actors.ts';
import type { Sheet } from '../campaign/documents.ts';
import type { Random } from '../dice/random.ts';
import type { Policy } from './autopilot.ts';

/** What became of the losers: out of energy, given up, run away, or all fallen. */
export type End = 'rout' | 'yield' | 'flight' | 'down';

export interface FightRules<S extends Shapes = Shapes> {
  /** The play that a forecast assumes, in words for the narrator. */
  assumes: string;
  /** Such as "wounds". */
  harmUnit: string;
  harmOf(character: CharacterOf<S>): number;
  /** Plays every part, the narrator's included. Null passes over a question that is no part of the fight. */
  answer(...asked: Parameters<Policy<S>>): Command | null;
  /** Whether the party has prevailed, or null while the fight goes on. */
  prevailed(play: S['play']): boolean | null;
  /** How a fight that is over ended, if it can end before every loser is down. */
  endOf?(play: S['play']): End;
  /** The narrator's command that starts a fight among some characters, if it is not `startFight`. */
  opening?(characters: CharacterOf<S>[], play: S['play']): Command;
  /** For a fight that stays on the table after its end. */
  isRunning?(play: S['play']): boolean;
  /** For a fight whose sides are not those of the characters' roles. */
  isInParty?(play: S['play'], character: CharacterId): boolean;
  /** What to call the side whose chance is given, when "the party" would leave doubt. */
  partyName?(play: S['play']): string | undefined;
  /** People's own preferences, put back to what a forecast assumes. */
  setup?: Partial<S['setup']>;
}

export interface Band {
  title: string;
  sheets: Sheet[];
}

/** The foes of one setting. */
export interface FoeRules {
  bestiary: Band[];
  /** A sheet's main numbers, in a line. */
  describe(sheet: never): string;
  /** The kinds of foe that `foe` makes, weakest first. */
  ranks: readonly string[];
  /** `name` is that of someone in an adventure, and may say what kind of creature they are. */
  foe(rank: string, random: Random, name?: string): Sheet;
  /** With the same random, more strength makes a harder band. 1 is about one player character. */
  band?(strength: number, random: Random): Band;
}

// What a rule system supplies so that its fights can be forecast and its foes generated.
import type { Sheet } from '../campaign/papers.ts';
import type { Luck } from '../dice/luck.ts';
import type { Policy } from '../kernel/autopilot.ts';
import type { Command } from '../kernel/command.ts';
import type { CharacterId, Shapes } from '../kernel/types.ts';

export interface Fighter {
  name: string;
  inParty: boolean;
  fallen: boolean;
  /** In the system's `harmUnit`. */
  harm: number;
}

export interface FightRules<S extends Shapes = Shapes> {
  /** The play that a forecast assumes, in words for the narrator. */
  assumes: string;
  /** Such as "wounds". */
  harmUnit: string;
  /** The player characters and their allies who are on their feet. */
  party(play: S['play']): CharacterId[];
  /** The narrator's command that starts a fight among those of some characters who are on their feet. */
  opening(play: S['play'], characters: CharacterId[]): Command;
  isRunning(play: S['play']): boolean;
  /** Plays every part, the narrator's included. Null passes over a question that is no part of the fight. */
  answer(...asked: Parameters<Policy<S>>): Command | null;
  round(play: S['play']): number;
  /** Whether the party has prevailed, or null while the fight goes on. */
  prevailed(play: S['play']): boolean | null;
  fighters(play: S['play']): CharacterId[];
  fighter(play: S['play'], character: CharacterId): Fighter;
}

export interface Band {
  title: string;
  sheets: Sheet[];
}

/** A scene to open with, and who waits in it. */
export interface Chapter extends Band {
  /** Read to the players. */
  text: string;
  /** For the narrator alone. */
  advice: string;
}

export interface Adventure {
  title: string;
  pitch: string;
  chapters: Chapter[];
}

export interface FoeRules {
  bestiary: Band[];
  adventure: Adventure;
  /** A sheet's main numbers, in a line. */
  describe(sheet: never): string;
  /** The kinds of foe that `foe` makes, weakest first. */
  ranks: readonly string[];
  foe(rank: string, luck: Luck): Sheet;
  /** With the same luck, more strength makes a harder band. 1 is about one player character. */
  band?(strength: number, luck: Luck): Band;
}

// A setting is data: words, lists and names. It changes no rule.
import type { Campaign } from '#kernel';
import type { Face } from '../campaign/faces/face.ts';
import type { Look } from '../places/looks.ts';

/** The settings that come with the game. Each is a YAML file in the repository's `settings` folder. */
export const SETTING_IDS = ['fantasy', 'space', 'mystery'] as const;
export type SettingId = (typeof SETTING_IDS)[number];

export interface Names {
  given: string[];
  bynames: string[];
  /** What a leader's followers are called. */
  gangs: string[];
}

/** What every system's ready-made character has. */
export interface ReadyMadeTile {
  title: string;
  knack: string;
  face?: Face;
}

/** A setting as one rule system uses it. `part` is that system's own. */
export interface Setting<Part = object> {
  /** The shipped one that it is, or is closest to. That stands in at a table copied by a player. */
  id: SettingId;
  name: string;
  look: Look;
  /** Only those that differ from the rules' own. */
  words: Record<string, string>;
  names: Names;
  gear: { name: string; about?: string }[];
  part: Part;
}

/** One that the narrator has edited or imported, with the text that it was read from. */
export interface OwnSetting {
  yaml: string;
  setting: Setting;
}

/** It differs whenever the table's setting does. */
export const settingTag = ({ setting }: Campaign) =>
  String(setting?.revision ?? setting?.id ?? 'fantasy');

declare module '../kernel/state.ts' {
  interface Campaign {
    /** Fantasy, until one is chosen. The narrator's own has a `revision`, which each edit changes. */
    setting?: { id: SettingId; name: string; revision?: number };
  }
  interface Documents {
    /** It is kept while a shipped one is in use, so that the narrator can go back to it. */
    ownSetting?: OwnSetting;
  }
}

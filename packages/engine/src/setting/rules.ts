// What a rule system says about its part of a setting.
import type { z } from 'zod';
import type { Shapes, Table } from '#kernel';

/** Words that a setting may replace: for each key, what the rules say. */
export interface WordGroup {
  title: string;
  words: Record<string, string>;
}

/** For words that are their own keys. */
export const wordGroup = (title: string, words: readonly string[]): WordGroup => ({
  title,
  words: Object.fromEntries(words.map((word) => [word.toLowerCase(), word])),
});

// prettier-ignore
export const SHARED_WORDS = wordGroup('Money, harm and magic', [
  'coin', 'coins', 'wound', 'wounds', 'wounded', 'magic', 'spell', 'spells', 'cast', 'craft',
  'crafting', 'spellcasting', 'spellcrafting',
]);

export type Mistake = (path: PropertyKey[], message: string) => void;

export interface SettingRules<S extends Shapes = Shapes, Part = object> {
  words: WordGroup[];
  /** Its keys in the file, besides `words`. They take no defaults, since they also check what is stored. */
  fields: z.ZodRawShape;
  /** Finds what no single field shows, such as a weapon that is carried and not listed. */
  check?(part: Part, mistake: Mistake): void;
  /** The keys that players may read. The rest is for the narrator. */
  open: readonly string[];
  /** What changes in the setup when the table goes from one setting to another. */
  adopt?(table: Table<S>, part: Part, was: Part): Partial<S['setup']>;
  /** The keys that a table can also change by itself, as they now stand. */
  asPlayed?(setup: S['setup']): Partial<Part>;
}

export type PartRules = Pick<SettingRules, 'fields' | 'check'>;

declare module '../kernel/system.ts' {
  interface System<S> {
    setting?: SettingRules<S>;
  }
}

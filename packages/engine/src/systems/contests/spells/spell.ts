// C22: a spell is a name and a few words for one of a fixed set of effects.
import type { Attribute, Character } from '../character/character.ts';

export const SCHOOLS = { scholastic: 'wisdom', folk: 'charm' } satisfies Record<string, Attribute>;
export type School = keyof typeof SCHOOLS;

export const SPELL_EFFECTS = ['harm', 'bind', 'reflect', 'ward', 'mend', 'drain', 'leech'] as const;
export type SpellEffect = (typeof SPELL_EFFECTS)[number];

export interface Spell {
  id: string;
  name: string;
  /** How the story tells it when the player adds no words, such as "Hurls a lance of fire". */
  text: string;
  school: School;
  effect: SpellEffect;
}

export const spellsOf = (list: readonly Spell[], { spells }: Pick<Character, 'spells'>) =>
  list.filter(({ id }) => spells?.includes(id));

/** How many of a school's spells a player may choose. */
export const roomFor = (school: School, { attributes }: Pick<Character, 'attributes'>) =>
  Math.max(0, attributes[SCHOOLS[school]] - 3);

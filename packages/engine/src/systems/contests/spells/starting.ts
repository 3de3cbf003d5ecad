import type { School, Spell, SpellEffect } from './spell.ts';

const spell = (id: string, school: School, effect: SpellEffect, name: string, text: string) => ({
  id: `m0-${id}`,
  name,
  text,
  school,
  effect,
});

// prettier-ignore
export const STARTING_SPELLS: Spell[] = [
  spell('lance', 'scholastic', 'harm', 'Star lance', 'Hurls a lance of white fire'),
  spell('fetters', 'scholastic', 'bind', 'Fetters', 'Writes iron fetters on the air'),
  spell('mirror', 'scholastic', 'reflect', 'Mirror', 'Turns the blow back with a word'),
  spell('circle', 'scholastic', 'ward', 'Chalk circle', 'Closes a circle of chalk'),
  spell('knitbone', 'folk', 'mend', 'Knitbone', 'Hums a wound shut'),
  spell('eye', 'folk', 'drain', 'Evil eye', 'Casts the evil eye'),
  spell('leech', 'folk', 'leech', 'Red thread', 'Winds in a red thread of life'),
  spell('lullaby', 'folk', 'bind', 'Lullaby', 'Sings a drowsy old lullaby'),
];

import type { EditWording } from '#cast';
import { capitalised, listed, namesOf, phrases, say, type Worded } from '#kernel';
import { spellsOf } from '../spells/spell.ts';
import type { Contests } from '../state.ts';
import { ATTRIBUTES, type Attribute, type Attributes, type Character } from './character.ts';

const scoresOf = (setup: Worded, scores: Attributes, which: readonly Attribute[] = ATTRIBUTES) =>
  say(setup, which.map((name) => `${capitalised(name)} ${scores[name]}`).join(', '));

/** Before settings, an event held a key such as "duellist" in place of the title. */
const titleOf = (readyMade = '') =>
  readyMade.replace(/^[a-z]+$/, (key) => `The ${capitalised(key)}`);

export const describeCharacter = (
  { attributes, obstacle }: Character,
  setup: Worded,
  readyMade?: string,
) =>
  obstacle ? 'An obstacle' : phrases(titleOf(readyMade), scoresOf(setup, attributes)).join(' · ');

export const editWording: EditWording<Contests> = {
  attributes: (now, was, setup) =>
    scoresOf(
      setup,
      now,
      ATTRIBUTES.filter((name) => now[name] !== was[name]),
    ),
  weapons(now, _, { weapons }) {
    const names = now.map((weapon) => weapons.find(({ id }) => id === weapon)?.name ?? 'a weapon');
    return names.length ? `carries ${listed(names)}` : 'unarmed';
  },
  spells: (now, _, setup) =>
    `knows ${listed(namesOf(spellsOf(setup.spells, { spells: now }))) || say(setup, 'no spells')}`,
  obstacle: ({ overcome, difficulty, ways }, _, setup) =>
    overcome
      ? 'overcome'
      : say(setup, `in the way, ${difficulty} for ${listed(ways.map(capitalised))}`),
  fanatic: (now) => (now ? 'a fanatic' : 'no fanatic'),
  warded: (now) => (now ? 'protected' : 'not protected'),
  bound: (now) => (now ? 'bound' : 'not bound'),
  armour: (now, _, setup) => say(setup, `armour ${now}`),
  baseHealth: (now, _, setup) => say(setup, `health before armour ${now}`),
  health: (now, _, setup) => say(setup, `health ${now}`),
  baseEnergy: (now, _, setup) => say(setup, `starts contests with ${now} energy`),
  conditions: (now) => (now.length ? `is ${listed(now)}` : 'no conditions'),
  energy: (now, _, setup) => say(setup, `energy ${now}`),
  supported: (now) => (now ? 'supported' : 'not supported'),
  taunted: (now) => (now ? 'taunted' : 'not taunted'),
};

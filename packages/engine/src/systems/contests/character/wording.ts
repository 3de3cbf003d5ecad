import type { EditWording } from '#cast';
import { capitalised, listed, namesOf, phrases, say } from '#kernel';
import { spellsOf } from '../spells/spell.ts';
import type { Contests } from '../state.ts';
import { ATTRIBUTES, type Attribute, type Attributes, type Character } from './character.ts';
import { READY_MADE, type ReadyMadeId } from './ready-made.ts';

const scoresOf = (scores: Attributes, which: readonly Attribute[] = ATTRIBUTES) =>
  which.map((name) => `${capitalised(name)} ${scores[name]}`).join(', ');

export const describeCharacter = ({ attributes, obstacle }: Character, readyMade?: string) =>
  obstacle
    ? 'An obstacle'
    : phrases(READY_MADE[readyMade as ReadyMadeId]?.title, scoresOf(attributes)).join(' · ');

export const editWording: EditWording<Contests> = {
  attributes: (now, was) =>
    scoresOf(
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
  warded: (now) => (now ? 'warded' : 'not warded'),
  bound: (now) => (now ? 'bound' : 'not bound'),
  armour: (now) => `armour ${now}`,
  baseHealth: (now) => `health before armour ${now}`,
  health: (now) => `health ${now}`,
  baseEnergy: (now) => `starts contests with ${now} energy`,
  conditions: (now) => (now.length ? `is ${listed(now)}` : 'no conditions'),
  energy: (now) => `energy ${now}`,
  supported: (now) => (now ? 'supported' : 'not supported'),
  taunted: (now) => (now ? 'taunted' : 'not taunted'),
};

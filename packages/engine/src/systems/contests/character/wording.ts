import type { EditWording } from '#cast';
import { capitalised, listed, phrases } from '#kernel';
import type { Contests } from '../state.ts';
import { ATTRIBUTES, type Attribute, type Attributes, type Character } from './character.ts';
import { READY_MADE, type ReadyMadeId } from './ready-made.ts';

const scoresOf = (scores: Attributes, which: readonly Attribute[] = ATTRIBUTES) =>
  which.map((name) => `${capitalised(name)} ${scores[name]}`).join(', ');

export const describeCharacter = ({ attributes }: Character, readyMade?: string) =>
  phrases(READY_MADE[readyMade as ReadyMadeId]?.title, scoresOf(attributes)).join(' · ');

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
  armour: (now) => `armour ${now}`,
  baseHealth: (now) => `health before armour ${now}`,
  health: (now) => `health ${now}`,
  baseEnergy: (now) => `starts contests with ${now} energy`,
  conditions: (now) => (now.length ? `is ${listed(now)}` : 'no conditions'),
  energy: (now) => `energy ${now}`,
  supported: (now) => (now ? 'supported' : 'not supported'),
  taunted: (now) => (now ? 'taunted' : 'not taunted'),
};

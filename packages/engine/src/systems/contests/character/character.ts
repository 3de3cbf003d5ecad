import type { CastMember } from '#kernel';
import type { Difficulty } from '../checks/dice.ts';

export const ATTRIBUTES = ['brawn', 'agility', 'wisdom', 'charm'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];
export type Attributes = Record<Attribute, number>;

export const BASE_HEALTH = 12;
export const BASE_ENERGY = 12;
export const ARMOURS = [0, 2, 4, 6] as const;

/** The largest numbers that a sheet or an action can hold. */
export const MOST = {
  health: 200,
  energy: 40,
  armour: 20,
  damage: 50,
  pressure: 12,
  weapons: 6,
  conditions: 8,
  foesAtOnce: 20,
  parties: 8,
  weaponList: 60,
  spells: 8,
  spellList: 30,
} as const;

/** C26: a lock, a dog or a wall. It is in the cast for its face and its place, and never fights. */
export interface Obstacle {
  difficulty: Difficulty;
  /** The attributes that can get past it. */
  ways: Attribute[];
  overcome: boolean;
  /** Those who have had their one try outside a contest. */
  tried: string[];
}

export interface Character extends CastMember {
  attributes: Attributes;
  weapons: string[];
  /** The ids of those on the table's list that they know. */
  spells?: string[];
  /** Only on a sheet whose role is `hazard`. */
  obstacle?: Obstacle;
  /** On autopilot they neither flee nor yield (C30). */
  fanatic?: boolean;
  armour: number;
  /** Health before armour. */
  baseHealth: number;
  /** Energy at the start of a complex contest. */
  baseEnergy: number;
  health: number;
  conditions: string[];
}

export const maxHealth = ({ baseHealth, armour }: Pick<Character, 'baseHealth' | 'armour'>) =>
  baseHealth + armour;
export const isDown = ({ health }: Character) => health === 0;

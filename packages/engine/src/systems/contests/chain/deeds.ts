import { refuse } from '#kernel';
import type { Attribute, Character } from '../character/character.ts';
import { attributeFor, weaponsOf, type Weapon } from '../character/weapons.ts';
import { CONTEST_DIE } from '../checks/dice.ts';
import type { Link } from '../events.ts';
import { ACTIONS, type ActionId, type ActionPreset } from '../fight/presets.ts';

export type Move =
  | { kind: 'attack'; weapon: string }
  | { kind: 'preset'; preset: ActionId }
  /** C15: any action in the player's own words, with any attribute. */
  | { kind: 'own'; attribute: Attribute };

export type Deed = Omit<Link, 'actor' | 'target' | 'hostile' | 'passed'> & {
  /** `anyFriend` includes oneself and the fallen. */
  aim: ActionPreset['aim'] | 'any' | 'anyFriend';
};

/** What a move rolls and does, for the rules and for its button alike. */
export function deedOf(weapons: Weapon[], actor: Character, move: Move): Deed {
  if (move.kind === 'own') return { attribute: move.attribute, die: CONTEST_DIE, aim: 'any' };
  if (move.kind === 'preset') {
    const { attribute, aim, effect } = ACTIONS[move.preset];
    return { preset: move.preset, attribute, die: CONTEST_DIE, aim, ...(effect && { effect }) };
  }
  const weapon = weaponsOf(weapons, actor).find(({ id }) => id === move.weapon);
  if (!weapon) refuse(`${actor.name} does not carry that weapon.`);
  const { name, die, damage } = weapon;
  return { attribute: attributeFor(weapon, actor), die, weapon: name, damage, aim: 'foe' };
}

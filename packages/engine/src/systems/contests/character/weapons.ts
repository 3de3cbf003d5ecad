import type { Item } from '#belongings';
import type { Attribute, Character } from './character.ts';

export const WEAPON_DICE = [4, 6, 8, 10, 12] as const;

export interface Weapon {
  id: string;
  name: string;
  /** The wielder uses the best of these. */
  attributes: Attribute[];
  die: (typeof WEAPON_DICE)[number];
  damage: number;
}

export const BARE_HANDS = 'w0-hands';

export const STARTING_WEAPONS: Weapon[] = [
  { id: 'w0-maul', name: 'Maul', attributes: ['brawn'], die: 4, damage: 6 },
  { id: 'w0-broadsword', name: 'Broadsword', attributes: ['brawn'], die: 6, damage: 4 },
  { id: 'w0-rapier', name: 'Rapier', attributes: ['agility'], die: 8, damage: 3 },
  { id: 'w0-dagger', name: 'Dagger', attributes: ['agility'], die: 10, damage: 2 },
  { id: 'w0-crossbow', name: 'Crossbow', attributes: ['wisdom'], die: 4, damage: 5 },
  { id: 'w0-longbow', name: 'Longbow', attributes: ['wisdom'], die: 6, damage: 4 },
  { id: 'w0-shortbow', name: 'Shortbow', attributes: ['wisdom'], die: 8, damage: 3 },
  { id: BARE_HANDS, name: 'Bare hands', attributes: ['brawn', 'agility'], die: 6, damage: 1 },
];

/** What a character can attack with: things of their own, then those from the list. Everyone has their bare hands. */
export function weaponsOf(
  list: readonly Weapon[],
  { weapons, kit }: Pick<Character, 'weapons' | 'kit'>,
): Weapon[] {
  const listed = list.filter(({ id }) => id === BARE_HANDS || weapons.includes(id));
  return kit ? [...kit.filter(isWeapon), ...listed] : listed;
}

export const isWeapon = (item: Item): item is Item & Weapon =>
  Boolean(item.die && item.attributes) && item.damage !== undefined;

export function attributeFor(
  weapon: Weapon,
  { attributes }: Pick<Character, 'attributes'>,
): Attribute {
  return weapon.attributes.reduce((best, next) =>
    attributes[next] > attributes[best] ? next : best,
  );
}

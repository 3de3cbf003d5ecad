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

/** What a character can attack with: things of their own, then those from the list. Everyone has their bare hands. */
export function weaponsOf(
  list: readonly Weapon[],
  { weapons, kit }: Pick<Character, 'weapons' | 'kit'>,
): Weapon[] {
  const listed = list.filter(({ id }) => id === BARE_HANDS || weapons.includes(id));
  return kit ? [...kit.filter(isWeapon), ...listed] : listed;
}

const isWeapon = (item: Item): item is Item & Weapon =>
  Boolean(item.die && item.attributes) && item.damage !== undefined;

export function attributeFor(
  weapon: Weapon,
  { attributes }: Pick<Character, 'attributes'>,
): Attribute {
  return weapon.attributes.reduce((best, next) =>
    attributes[next] > attributes[best] ? next : best,
  );
}

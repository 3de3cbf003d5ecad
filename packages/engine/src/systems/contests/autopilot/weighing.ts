// How much an action matters, in points of health.
import type { Character } from '../character/character.ts';
import { weaponsOf } from '../character/weapons.ts';
import type { Link } from '../events.ts';
import type { Setup } from '../setup.ts';
import type { Play } from '../state.ts';

const FELLING = 4;
/** An action that deals no damage still counts for something in the story. */
const ANY_ACTION = 2;

type Blow = Pick<Link, 'damage' | 'target' | 'healing' | 'drain'>;

/** The most damage that a character's weapons can do at once. */
export function blowOf({ weapons }: Setup, one: Character): number {
  let most = 0;
  for (const { damage } of weaponsOf(weapons, one)) most = Math.max(most, damage);
  return most;
}

export function fells({ characters }: Play, { damage = 0, target }: Blow): boolean {
  const health = (target && characters[target.id]?.health) ?? 0;
  return health > 0 && damage >= health;
}

export const weightOf = (play: Play, blow: Blow) =>
  (blow.damage ?? blow.healing ?? blow.drain ?? ANY_ACTION) + (fells(play, blow) ? FELLING : 0);

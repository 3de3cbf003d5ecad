// What a character can deal, and what they can afford.
import { known, type CharacterId } from '#kernel';
import type { Character } from '../character/character.ts';
import { weaponsOf } from '../character/weapons.ts';
import type { Link } from '../events.ts';
import { CONTESTS } from '../fight/presets.ts';
import { energyOf, hasEnergy, partyOf } from '../fight/queries.ts';
import type { Setup } from '../setup.ts';
import type { Play } from '../state.ts';

/** The most damage that a character's weapons can do at once. */
export function blowOf({ weapons }: Setup, one: Character): number {
  let most = 0;
  for (const { damage } of weaponsOf(weapons, one)) most = Math.max(most, damage);
  return most;
}

export function fells({ characters }: Play, { damage = 0, target }: Link): boolean {
  const health = (target && characters[target.id]?.health) ?? 0;
  return health > 0 && damage >= health;
}

/** The energy that a character can spend without routing their own party. */
export function spareEnergy(play: Play, id: CharacterId): number {
  const contest = known(play.fight);
  const energy = energyOf(play, id);
  // Where only bids can end a contest, someone who never spent their last point could not lose.
  const canOutlast = CONTESTS[contest.kind].armed || contest.pressure > 0;
  const isLast = energy > 0 && !hasEnergy(play, known(partyOf(contest, id)), id);
  return canOutlast && isLast ? energy - 1 : energy;
}

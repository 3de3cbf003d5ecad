import { isDown, type Character } from '../character/character.ts';
import type { Play } from '../state.ts';
import { departureOf } from '../wording.ts';

/** C8: of a line-up, the foes on their feet who have yet to fight, or else those who fought last. */
export function usualFoes(play: Play, lineUp: Character[]): Character[] {
  // Those who fled stay in the scene until their contest is cleared.
  const foes = lineUp.filter(
    (one) => one.role === 'foe' && !isDown(one) && departureOf(play, one) !== 'fled',
  );
  const lastSeen = ({ id }: Character) => play.fought[id] ?? Infinity;
  const latest = Math.max(...foes.map(lastSeen));
  return foes.filter((foe) => lastSeen(foe) === latest);
}

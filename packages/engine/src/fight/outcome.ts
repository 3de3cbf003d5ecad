// How a fight between the two sides stands. Hazards are on neither.
import type { SharedPlay } from '#kernel';
import { characterIn, isFriend } from '../cast/state.ts';

type IsOut<Play extends SharedPlay> = (character: Play['characters'][string]) => boolean;

/** Whether the party has prevailed, or null while both sides have someone standing. */
export function prevailedIn<Play extends SharedPlay>(play: Play, isOut: IsOut<Play>) {
  let [hasFriends, hasFoes] = [false, false];
  for (const id in play.fight?.fighters) {
    const fighter = characterIn(play, id);
    if (isOut(fighter)) continue;
    hasFriends ||= isFriend(fighter);
    hasFoes ||= fighter.role === 'foe';
  }
  return hasFriends && hasFoes ? null : hasFriends;
}

/** What became of the losers. */
export const endIn = <Play extends SharedPlay>(play: Play, isOut: IsOut<Play>) =>
  (prevailedIn(play, isOut) && play.fight?.gaveUp) || 'down';

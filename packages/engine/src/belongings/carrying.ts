// Belongings as they leave in a character's file.
import type { CastMember, View } from '#kernel';
import { heldBy, stashOf } from './state.ts';

/** All that the view knows, secrets included. */
export function carriedBy(view: View, character: CastMember) {
  const { kit, money, notes, milestones } = character;
  const held = heldBy(view, character).map(({ id, ...item }) => item);
  const hiddenMoney = stashOf(view, character.id).money;
  return {
    ...((kit || held.length > 0) && { kit: held }),
    ...(money && { money }),
    ...(hiddenMoney && { hiddenMoney }),
    ...(notes && { notes }),
    ...(milestones && { milestones }),
  };
}

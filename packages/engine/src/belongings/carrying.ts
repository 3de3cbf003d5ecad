// Belongings as they leave in a character's file.
import type { CharacterId, SystemView, View } from '#kernel';
import type { Sheet } from '../campaign/documents.ts';
import { characterIn } from '../cast/state.ts';
import { heldBy, stashOf } from './state.ts';

/** With all that the view knows, secrets included. It is apart from `sheetOf` so that a phone fetches it only to export. */
export function wholeSheetOf(system: SystemView, view: View, id: CharacterId): Sheet {
  const character = characterIn(view.play, id);
  const { kit, money, notes, milestones } = character;
  const held = heldBy(view, character).map(({ id, ...item }) => item);
  const hiddenMoney = stashOf(view, id).money;
  return {
    ...system.sheetOf(view, id),
    ...((kit || held.length > 0) && { kit: held }),
    ...(money && { money }),
    ...(hiddenMoney && { hiddenMoney }),
    ...(notes && { notes }),
    ...(milestones && { milestones }),
  };
}

import { characterIn } from '#cast';
import type { CharacterId } from '#kernel';
import type { MatrixView } from '../state.ts';
import { isQuick } from './character.ts';

/** A character at rest: unhurt, and with the star points of whichever table they join. */
export function sheetOf({ play }: MatrixView, character: CharacterId) {
  const { name, role, ratings } = characterIn(play, character);
  return {
    name,
    role,
    [isQuick(ratings) ? 'quick' : 'matrix']: ratings,
  };
}

import { characterIn } from '#cast';
import type { CharacterId } from '#kernel';
import type { ContestsView } from '../state.ts';

/** A character at rest. Their weapons travel whole, since another table may not list them. */
export function sheetOf({ play, setup }: ContestsView, character: CharacterId) {
  const { id, role, health, conditions, weapons, ...sheet } = characterIn(play, character);
  return {
    ...sheet,
    kind: role,
    ...(setup.pilots[id] && { pilot: setup.pilots[id] }),
    weapons: setup.weapons
      .filter(({ id }) => weapons.includes(id))
      .map(({ id, ...weapon }) => weapon),
  };
}

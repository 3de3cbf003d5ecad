import { known } from '../../kernel/refusal.ts';
import type { CharacterId } from '../../kernel/types.ts';
import type { ContestsView } from './state.ts';

/** A character at rest. Their weapons travel whole, since another table may not list them. */
export function sheetOf({ play, setup }: ContestsView, character: CharacterId) {
  const { id, health, conditions, weapons, ...sheet } = known(play.characters[character]);
  return {
    ...sheet,
    ...(setup.pilots[id] && { pilot: setup.pilots[id] }),
    weapons: setup.weapons
      .filter(({ id }) => weapons.includes(id))
      .map(({ id, ...weapon }) => weapon),
  };
}

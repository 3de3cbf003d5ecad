import { characterIn } from '#cast';
import type { CharacterId } from '#kernel';
import { spellsOf } from '../spells/spell.ts';
import type { ContestsView } from '../state.ts';

/** A character at rest. Their weapons and spells travel whole, since another table may not list them. */
export function sheetOf({ play, setup }: ContestsView, character: CharacterId) {
  const { id, role, health, conditions, weapons, spells, obstacle, ...sheet } = characterIn(
    play,
    character,
  );
  if (obstacle)
    return { name: sheet.name, kind: role, difficulty: obstacle.difficulty, ways: obstacle.ways };
  return {
    ...sheet,
    kind: role,
    ...(setup.pilots[id] && { pilot: setup.pilots[id] }),
    weapons: setup.weapons
      .filter(({ id }) => weapons.includes(id))
      .map(({ id, ...weapon }) => weapon),
    ...(spells?.length && {
      spells: spellsOf(setup.spells, { spells }).map(({ id, ...spell }) => spell),
    }),
  };
}

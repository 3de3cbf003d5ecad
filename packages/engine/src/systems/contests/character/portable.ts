import { characterIn } from '#cast';
import type { CharacterId } from '#kernel';
import { temperamentOf } from '../autopilot/pilots.ts';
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
  const pilot = setup.pilots[id];
  return {
    ...sheet,
    kind: role,
    // A player's absence from this table does not travel.
    ...(pilot && !pilot.seat && { pilot: { on: pilot.on, temperament: temperamentOf(setup, id) } }),
    weapons: setup.weapons
      .filter(({ id }) => weapons.includes(id))
      .map(({ id, ...weapon }) => weapon),
    ...(spells?.length && {
      spells: spellsOf(setup.spells, { spells }).map(({ id, ...spell }) => spell),
    }),
  };
}

// G5: the pair that a tap suggests, so that nobody has to choose one from nothing.
import { ACTIONS, APPROACHES, COMMON_ROWS } from '../character/character.ts';
import type { Character, Intent, Kind } from '../character/character.ts';
import { handChance, PLAIN, type Terms } from './outcomes.ts';

const FITTING: Record<Intent, readonly Terms['action'][]> = {
  wound: ['finesse', 'exert'],
  stress: ['consort'],
  defend: ['finesse', 'exert'],
  other: ACTIONS,
};

function bestOf({ dice, scratched }: Character, kind: Kind, names: readonly string[]): string {
  let [best, most] = ['', -1];
  for (const row of COMMON_ROWS[kind]) {
    if (!names.includes(row.name)) continue;
    const chance = handChance({ row, sides: dice[kind], scratched: scratched[kind] });
    if (chance > most) [best, most] = [row.name, chance];
  }
  return best;
}

/** The character's best pair among the actions that fit the intent. Each die counts by itself, so each is chosen alone. */
export const suggestedTerms = (character: Character, intent: Intent = 'other'): Terms => ({
  action: bestOf(character, 'action', FITTING[intent]) as Terms['action'],
  approach: bestOf(character, 'approach', APPROACHES) as Terms['approach'],
  ...PLAIN,
});

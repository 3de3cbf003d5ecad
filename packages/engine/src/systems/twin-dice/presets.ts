// G5: the pair that a tap suggests, so that nobody has to choose one from nothing.
import { ACTIONS, APPROACHES, type Character, type Intent } from './character.ts';
import { chanceOf, PLAIN, prospectOf, type Terms } from './outcomes.ts';

const FITTING: Record<Intent, readonly Terms['action'][]> = {
  wound: ['finesse', 'exert'],
  stress: ['consort'],
  defend: ['finesse', 'exert'],
  other: ACTIONS,
};

/** The character's best pair among the actions that fit the intent. */
export function suggestedTerms(character: Character, intent: Intent = 'other'): Terms {
  const chance = (terms: Terms) => chanceOf(prospectOf(character, terms));
  return FITTING[intent]
    .flatMap((action) => APPROACHES.map((approach) => ({ action, approach, ...PLAIN })))
    .reduce((best, terms) => (chance(terms) > chance(best) + 1e-9 ? terms : best));
}

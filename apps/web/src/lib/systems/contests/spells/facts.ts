import { capitalised } from '@riposte/engine';
import { effectsOf, SCHOOLS, WORKINGS } from '@riposte/engine/systems/contests';
import type { Deed, Spell, SpellEffect } from '@riposte/engine/systems/contests';

/** What an effect does. `deed` is one casting of it, which may know more. */
export const doingOf = (effect: SpellEffect, deed: Partial<Deed> = WORKINGS[effect]) =>
  effectsOf({}, deed).join(', ') || 'turns damage back';

export const factsOf = ({ school, effect }: Pick<Spell, 'school' | 'effect'>) => [
  capitalised(SCHOOLS[school]),
  doingOf(effect),
  `costs ${WORKINGS[effect].cost} energy`,
];

// What each spell rolls, costs and does, and when it can be cast (C23, C24). Phones ask too.
import type { Deed } from '../chain/deeds.ts';
import { isDown, maxHealth, type Character } from '../character/character.ts';
import type { Link } from '../events.ts';
import { energyOf } from '../fight/queries.ts';
import type { Contest, Play } from '../state.ts';
import { SCHOOLS, type Spell, type SpellEffect } from './spell.ts';

type Working = Omit<Deed, 'attribute'> & { cost: number };

export const WORKINGS: Record<SpellEffect, Working> = {
  harm: { aim: 'foe', die: 8, cost: 2, damage: 6 },
  bind: { aim: 'foe', die: 8, cost: 1, effect: 'bind' },
  reflect: { aim: 'foe', die: 10, cost: 1 },
  ward: { aim: 'anyFriend', die: 8, cost: 1, effect: 'ward' },
  mend: { aim: 'anyFriend', die: 6, cost: 2, healing: 5 },
  drain: { aim: 'foe', die: 8, cost: 1, drain: 3 },
  leech: { aim: 'foe', die: 6, cost: 1, damage: 3, regain: 2 },
};

/** `contested` is the link that it would interrupt. */
export const spellDeed = (
  { name, text, school, effect }: Spell,
  contested?: Link,
): Deed & Working => ({
  ...WORKINGS[effect],
  ...(effect === 'reflect' && contested?.damage && { damage: contested.damage }),
  attribute: SCHOOLS[school],
  spell: name,
  text,
});

/** The round of someone's next action. */
export const nextActionOf = ({ ready, round }: Contest, id: string) =>
  ready.includes(id) ? round : round + 1;

/** Why a spell cannot be cast just now, if it cannot. The reason is in our words alone. */
export function hindranceTo(play: Play, caster: Character, { effect }: Spell, contested?: Link) {
  const { cost } = WORKINGS[effect];
  if (energyOf(play, caster.id) < cost) return `needs ${cost} energy`;
  if (effect === 'reflect' && !contested?.damage)
    return 'only interrupts an action that does damage';
}

/** The same for one target. It follows their name. */
export function immunityOf({ fight }: Play, target: Character, { effect }: Spell) {
  const { bound, warded, energy = 0 } = fight?.fighters[target.id] ?? {};
  if (effect === 'mend') return target.health < maxHealth(target) ? undefined : 'is unhurt';
  if (isDown(target)) return 'is down';
  if (effect === 'drain' && energy < 2) return 'has no energy to spare';
  if (effect === 'ward' && warded) return 'is protected already';
  if (effect === 'bind' && fight && bound && bound >= fight.round - 1)
    return 'has only just been bound';
}
